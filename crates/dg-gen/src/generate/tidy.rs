use dg_geom::DVec2;

/// Rounds to four decimals, so that files say 160 and not 160.00000000000003.
pub(super) fn tidy(point: DVec2) -> DVec2 {
    point.map(|length| dg_geom::rounded(length * 1e4) / 1e4)
}
