//! Sorting short lists. The standard sort would add 2 kB to the gzipped wasm for each use.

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
    sort_short(&mut items, |item| item / 10);
    assert_eq!(items, [4, 0, 12, 15, 31, 33]);
}
