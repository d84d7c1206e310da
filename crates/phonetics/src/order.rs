//! One sort for every crate, since each kind of sort adds kilobytes to the page and the engine.

/// The items by their keys, least first. Equal ones keep their order.
pub fn sorted<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f64) -> Vec<T> {
    let (keys, mut items): (Vec<f64>, Vec<Option<T>>) = items.into_iter().map(|item| (key(&item), Some(item))).unzip();
    order(&keys).into_iter().filter_map(|n| items[n].take()).collect()
}

#[inline(never)]
fn order(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    order
}
