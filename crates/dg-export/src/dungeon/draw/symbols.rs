//! The symbols of the `ink` theme, each within about 26 units of its origin.

use dg_gen::Role;
use dg_geom::DVec2;

use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::ink::{EXIT, RED, START, skull};
pub(super) use crate::themes::ink::{FLOOR, INK, LINE, stairs};

const GOLD: Color = Color(0xe6b54a);
pub(super) const WOOD: Color = Color(0xc39a66);
pub(super) const STEEL: Color = Color(0xd9dcdc);

/// A role's symbol and what the legend calls it.
pub(super) fn of_role(role: Role) -> Option<(Vec<Mark>, &'static str)> {
    Some(match role {
        Role::Start => (stairs(true, START), "Start"),
        Role::Exit => (stairs(false, EXIT), "Exit"),
        Role::Boss => (skull(), "Boss"),
        Role::Rest => (campfire(), "Rest"),
        Role::Ambush => (crossed_swords(), "Ambush"),
        Role::Trap => (spikes(), "Trap"),
        Role::Prize => (chest(), "Prize"),
        _ => return None,
    })
}

/// Doors across corridors of that width, each given by its middle and the way through it.
pub(super) fn doors(doors: impl Iterator<Item = (DVec2, DVec2)>, width: f64) -> Vec<Mark> {
    let (mut jambs, mut leaves) = (Path::new(), Path::new());
    for (at, through) in doors {
        let across = through.perp() * width / 2.0;
        jambs = jambs.line([at - across * 1.05, at + across * 1.05]);
        let (long, thick) = (across * 0.72, through * (width / 5.0).min(6.0));
        leaves = leaves
            .polygon([long + thick, long - thick, -long - thick, thick - long].map(|c| at + c));
    }
    vec![jambs.stroke(Pen::sharp(INK, 7.0)), leaves.paint(WOOD, Pen::sharp(INK, 2.6))]
}

fn campfire() -> Vec<Mark> {
    let log = |side: f64| {
        let corners = [[-20., 9.], [21., 18.], [20., 24.], [-21., 15.]];
        Path::new().polygon(corners.map(|[x, y]| [x * side, y])).paint(WOOD, LINE)
    };
    let flame = Path::new().line([[0.0, 12.0]]).curves([
        [-14., 11., -13., -1.],
        [-13., -6., -8., -12.],
        [-8., -7., -5., -6.],
        [-7., -17., 3., -25.],
        [2., -17., 8., -11.],
        [13., -6., 13., 0.],
        [13., 11., 0., 12.],
    ]);
    let heart = Path::new().line([[0.0, 10.0]]).curves([[-11., 6., 1., -7.], [10., 7., 0., 10.]]);
    vec![
        log(1.0),
        log(-1.0),
        flame.close().paint(Color(0xe07b2e), LINE),
        heart.fill(Color(0xfbe08a)),
    ]
}

fn crossed_swords() -> Vec<Mark> {
    let sword = |side: f64| {
        let along = DVec2::new(side, -1.0).normalize();
        let at = |[x, y]: [f64; 2]| along.rotate(DVec2::new(x, y));
        let blade = [[-14., -3.6], [24., -3.6], [31., 0.], [24., 3.6], [-14., 3.6]];
        let hilt = Path::new()
            .line([[-15., -8.], [-15., 8.]].map(at))
            .line([[-15., 0.], [-26., 0.]].map(at));
        [
            Path::new().polygon(blade.map(at)).paint(STEEL, LINE),
            hilt.stroke(Pen::round(INK, 4.0)),
            Path::new().circle(at([-27.0, 0.0]), 3.0).paint(RED, Pen::round(INK, 1.6)),
        ]
    };
    [-1.0, 1.0].into_iter().flat_map(sword).collect()
}

fn spikes() -> Vec<Mark> {
    let spike = |path: Path, (x, top): (f64, f64)| {
        path.polygon([[x - 6.5, 14.0], [x, top], [x + 6.5, 14.0]])
    };
    let spikes = [(-14.0, -11.0), (0.0, -22.0), (14.0, -11.0)].into_iter().fold(Path::new(), spike);
    vec![spikes.paint(STEEL, LINE), Path::new().rect([-23.0, 14.0], [23.0, 20.0]).paint(RED, LINE)]
}

fn chest() -> Vec<Mark> {
    let body = Path::new().line([[-22.0, 17.0], [22.0, 17.0], [22.0, -4.0]]);
    let body =
        body.curves([[22., -17., 11., -17.], [0., -17., -11., -17.], [-22., -17., -22., -4.]]);
    let bands = Path::new().rect([-15.0, -16.5], [-9.0, 17.0]).rect([9.0, -16.5], [15.0, 17.0]);
    vec![
        body.close().paint(WOOD, LINE),
        bands.paint(GOLD, Pen::round(INK, 1.6)),
        Path::new().line([[-22.0, -2.0], [22.0, -2.0]]).stroke(LINE),
        Path::new().rect([-4.0, -6.0], [4.0, 5.0]).paint(GOLD, LINE),
    ]
}
