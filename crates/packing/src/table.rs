//! Front coding. Each field gives one byte for how much of an earlier field it starts with, and then its rest.
//! A line's first field follows the line before's, and any other the latest that was not a first.

use alloc::vec::Vec;

fn ends_field(byte: &u8) -> bool {
    matches!(byte, b'\t' | b'\n')
}

/// Which of the two earlier fields the one after `field` follows.
fn column_after(field: &[u8]) -> usize {
    usize::from(!field.ends_with(b"\n"))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn shorten(table: &[u8]) -> Vec<u8> {
    let (mut short, mut earlier, mut column) = (Vec::new(), [&table[..0]; 2], 0);
    for field in table.split_inclusive(ends_field) {
        let alike = field.iter().zip(earlier[column]).take_while(|(own, other)| own == other && !ends_field(own));
        let shared = alike.take(u8::MAX.into()).count();
        short.push(shared as u8);
        short.extend(&field[shared..]);
        (earlier[column], column) = (field, column_after(field));
    }
    short
}

pub fn expand(mut short: &[u8]) -> Vec<u8> {
    let (mut table, mut earlier, mut column) = (Vec::new(), [0; 2], 0);
    while let Some((&shared, after)) = short.split_first() {
        let (start, rest) = (table.len(), after.split_inclusive(ends_field).next().unwrap_or_default());
        table.extend_from_within(earlier[column]..earlier[column] + usize::from(shared));
        table.extend_from_slice(rest);
        (earlier[column], column, short) = (start, column_after(rest), &after[rest.len()..]);
    }
    table
}
