use std::cmp::Ordering;

/// A stable sort for where speed hardly matters. The standard library's is compiled anew for each
/// use, which adds up to several seconds of the build.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let mut places = sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    // Each cycle of the permutation is followed once.
    for start in 0..items.len() {
        let mut place = start;
        while places[place] != start && places[place] != place {
            let from = std::mem::replace(&mut places[place], place);
            items.swap(place, from);
            place = from;
        }
        places[place] = place;
    }
}

/// The places from 0 to `count - 1`, in this order.
#[inline(never)]
pub fn sorted_places(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| order(one, other));
    places
}

#[cfg(test)]
#[test]
fn it_gives_what_the_standard_sort_gives() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let mut own: Vec<(u8, usize)> = (0..length).map(|place| (rng.u8(..9), place)).collect();
        let mut standard = own.clone();
        sort_by_key(&mut own, |item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(own, standard);
    }
}
