use std::sync::LazyLock;
static P: LazyLock<[i32; 16]> = LazyLock::new(|| {
    let mut p = [190, 53, 22, 10, 19, 5, 20, 5, 15, 0, 1000, 0, 8, 4, 8, 0];
    for kv in std::env::var("P").unwrap_or_default().split(',').filter(|s| !s.is_empty()) {
        let (k, v) = kv.split_once('=').unwrap();
        p[k.parse::<usize>().unwrap()] = v.parse().unwrap();
    }
    p
});
#[inline(always)]
pub fn p(i: usize) -> i32 {
    P[i]
}
