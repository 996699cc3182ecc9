//! Large tables, built on the heap without passing through the stack.

use std::{
    mem::MaybeUninit,
    ops::{Deref, DerefMut},
};

/// An array that starts on a huge page. One that is read at random then costs the CPU one address
/// translation, in place of hundreds.
pub struct HugeArray<T, const N: usize>(Box<PageAligned<[T; N]>>);

#[repr(C, align(0x20_0000))]
struct PageAligned<T>(T);

impl<T: Copy, const N: usize> HugeArray<T, N> {
    /// `N` copies of `value`.
    pub fn new(value: T) -> Self {
        let mut pages = Box::<PageAligned<[T; N]>>::new_uninit();
        ask_for_huge_pages(std::slice::from_mut(&mut *pages));
        // SAFETY: the array is at the start of the allocation, and all else there is padding.
        unsafe {
            (*pages.as_mut_ptr().cast::<[MaybeUninit<T>; N]>()).fill(MaybeUninit::new(value));
            HugeArray(pages.assume_init())
        }
    }
}

impl<T, const N: usize> Deref for HugeArray<T, N> {
    type Target = [T; N];

    #[inline(always)]
    fn deref(&self) -> &[T; N] {
        &self.0.0
    }
}

impl<T, const N: usize> DerefMut for HugeArray<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0.0
    }
}

/// An array of `N` copies of `value`.
pub fn boxed_array<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

/// `length` default values, on huge pages where the system has them. None if they do not fit.
pub fn huge_vec<T: Default>(length: usize) -> Option<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).ok()?;
    ask_for_huge_pages(values.spare_capacity_mut());
    values.resize_with(length, T::default);
    Some(values)
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice does not change its contents.
        unsafe {
            libc::madvise(
                start.add(skipped).cast(),
                length / HUGE_PAGE * HUGE_PAGE,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}
