use dg_geom::DVec2;
use dg_geom::glam::IVec2;

use super::super::frame::Frame;

/// A place, and the way one faces there. A wing that is planned from one pose can be built from
/// any other, and from a mirrored one as its mirror image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) at: IVec2,
    /// Where its own x points, and its own y.
    pub(super) right: IVec2,
    pub(super) ahead: IVec2,
}

impl Pose {
    pub(super) fn facing(at: IVec2, ahead: IVec2) -> Pose {
        Pose { at, right: -ahead.perp(), ahead }
    }

    pub(super) fn mirrored(self) -> Pose {
        Pose { right: -self.right, ..self }
    }

    #[inline]
    pub(super) fn vector(self, own: IVec2) -> IVec2 {
        self.right * own.x + self.ahead * own.y
    }

    #[inline]
    pub(super) fn point(self, own: IVec2) -> IVec2 {
        self.at + self.vector(own)
    }

    pub(super) fn exact_point(self, own: DVec2) -> DVec2 {
        self.at.as_dvec2() + self.right.as_dvec2() * own.x + self.ahead.as_dvec2() * own.y
    }

    /// A pose that is given as seen from this one.
    #[inline]
    pub(super) fn then(self, own: Pose) -> Pose {
        Pose {
            at: self.point(own.at),
            right: self.vector(own.right),
            ahead: self.vector(own.ahead),
        }
    }

    /// Another pose as seen from this one.
    #[inline]
    pub(super) fn sees(self, other: Pose) -> Pose {
        let own = |vector: IVec2| IVec2::new(vector.dot(self.right), vector.dot(self.ahead));
        Pose { at: own(other.at - self.at), right: own(other.right), ahead: own(other.ahead) }
    }

    /// The box that reaches that far to the right and left, and ahead and behind.
    pub(super) fn frame(self, reach: IVec2) -> Frame {
        Frame::between(self.at, self.at).grown(self.vector(reach).abs())
    }
}
