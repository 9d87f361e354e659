//! Sorts that all callers share. The standard one would add 2 kB to the gzipped wasm for each use.

/// A stable sort, for lists of any length.
pub(crate) fn sort_by_rank<T: Copy>(items: &mut Vec<T>, rank: impl Fn(&T) -> u32) {
    let ranked = |(place, item)| u64::from(rank(item)) << 32 | place;
    let mut order = Vec::from_iter((0..).zip(&*items).map(ranked));
    order.sort_unstable();
    *items = order.into_iter().map(|ranked| items[ranked as u32 as usize]).collect();
}

/// A stable insertion sort, for lists of up to some hundred items.
pub(crate) fn sort_short<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let (own, mut place) = (key(&items[next]), next);
        while place > 0 && own < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[test]
fn equal_keys_keep_their_order() {
    let mut items = [31, 12, 33, 4, 15, 0];
    let mut list = items.to_vec();
    sort_short(&mut items, |item| item / 10);
    sort_by_rank(&mut list, |item| item / 10);
    assert_eq!(items, [4, 0, 12, 15, 31, 33]);
    assert_eq!(list, items);
}
