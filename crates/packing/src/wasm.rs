//! What `web/store.js` calls. An instance serves for one file, so nothing is freed, and any failure is a trap.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, unreachable};

const PAGE: usize = 1 << 16;

struct NewPages;

// SAFETY: each allocation is fresh pages of its own, which are aligned for any type.
unsafe impl GlobalAlloc for NewPages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        reserve(layout.size())
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NewPages = NewPages;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    match memory_grow::<0>(length.div_ceil(PAGE)) {
        usize::MAX => unreachable(),
        page => (page * PAGE) as *mut u8,
    }
}

/// Where the unpacked file lies. The caller knows its length.
///
/// # Safety
/// `input` must be what `reserve` gave for `length`. It holds the base, and then the packed file.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(input: *const u8, length: usize, base_length: usize, is_table: bool) -> *const u8 {
    // SAFETY: the function's contract.
    let (base, packed) = unsafe { core::slice::from_raw_parts(input, length) }.split_at(base_length);
    crate::unpack(packed, base, is_table).unwrap_or_else(|| unreachable()).leak().as_ptr()
}
