//! Making as many pairs as can be made, at the least cost.

/// More than the costs of any round add up to, so that one more pair outweighs them all.
const WORTH_OF_A_PAIR: i64 = 1 << 40;

/// Pairs of the numbers below `count`. The `cost` of two that may not be a pair is `None`.
pub fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<u32>) -> Vec<(usize, usize)> {
    if count < 2 {
        return Vec::new();
    }
    let mut weights = vec![0; count * count];
    for one in 0..count {
        for other in one + 1..count {
            if let Some(cost) = cost(one, other) {
                weights[one * count + other] = WORTH_OF_A_PAIR - i64::from(cost);
            }
        }
    }
    let mates = integer_blossom::max_weight_matching(&weights, count);
    let pair = |(one, mate): (usize, Option<usize>)| Some((one, mate.filter(|&mate| one < mate)?));
    mates.into_iter().enumerate().filter_map(pair).collect()
}
