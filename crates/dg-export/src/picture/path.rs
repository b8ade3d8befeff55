use dg_geom::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Move(DVec2),
    Line(DVec2),
    /// A quadratic curve: its control point, then its end.
    Curve(DVec2, DVec2),
    Close,
    /// A whole circle: its middle and radius.
    Circle(DVec2, f64),
}

/// Lines and shapes that are painted together, filled by the non-zero rule.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub(crate) Vec<Step>);

impl Path {
    pub(crate) fn new() -> Path {
        Path::default()
    }

    pub(crate) fn line(mut self, points: impl IntoIterator<Item: Into<DVec2>>) -> Path {
        let mut points = points.into_iter().map(Into::into);
        self.0.extend(points.next().map(Step::Move));
        self.0.extend(points.map(Step::Line));
        self
    }

    pub(crate) fn polygon(self, corners: impl IntoIterator<Item: Into<DVec2>>) -> Path {
        self.line(corners).close()
    }

    pub(crate) fn rect(self, min: impl Into<DVec2>, max: impl Into<DVec2>) -> Path {
        let (min, max) = (min.into(), max.into());
        self.polygon([min, min.with_x(max.x), max, min.with_y(max.y)])
    }

    pub(crate) fn circle(mut self, center: impl Into<DVec2>, radius: f64) -> Path {
        self.0.push(Step::Circle(center.into(), radius));
        self
    }

    /// Goes on from the last line by quadratic curves, each `[control x, control y, x, y]`.
    pub(crate) fn curves(mut self, curves: impl IntoIterator<Item = [f64; 4]>) -> Path {
        let step = |[u, v, x, y]: [f64; 4]| Step::Curve(DVec2::new(u, v), DVec2::new(x, y));
        self.0.extend(curves.into_iter().map(step));
        self
    }

    pub(crate) fn close(mut self) -> Path {
        self.0.push(Step::Close);
        self
    }
}

/// Each run of dots in a row that share a key, as that key and two corners in units of a dot.
pub(crate) fn runs<T, K: PartialEq>(
    dots: &[T],
    width: usize,
    key: impl Fn(&T) -> K + Copy,
) -> impl Iterator<Item = (K, [f64; 2], [f64; 2])> {
    dots.chunks(width).enumerate().flat_map(move |(y, row)| {
        row.chunk_by(move |a, b| key(a) == key(b)).scan(0, move |x, run| {
            let left = std::mem::replace(x, *x + run.len());
            Some((key(&run[0]), [left as f64, y as f64], [*x as f64, (y + 1) as f64]))
        })
    })
}
