use std::time::Duration;

use super::*;

#[test]
fn a_burst_is_exact_and_refusals_cost_nothing() {
    let mut limit = RateLimit::per(7, Duration::from_secs(60));
    let mut taken =
        |second| (0..100).filter(|_| limit.try_spend(1, Duration::from_secs(second))).count();
    assert_eq!([0, 8, 9, 600].map(&mut taken), [7, 0, 1, 7]);
}

#[test]
fn an_overdraft_is_paid_back_before_more_is_allowed() {
    let mut limit = RateLimit::new(10, 2);
    limit.spend(30, Duration::ZERO);
    assert_eq!([10, 11].map(|second| limit.allows(Duration::from_secs(second))), [false, true]);
    assert_eq!([14, 15].map(|second| limit.is_full(Duration::from_secs(second))), [false, true]);
}
