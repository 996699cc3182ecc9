//! How much memory is available.
//!
//! Linux grants more than it has and kills the process that uses it, so an allocation that
//! succeeds proves nothing there. Other systems refuse or swap.

/// The megabytes that this process could fill, counting the `held` that it could give back.
/// Where the system does not say, there is no limit.
pub fn room_in_megabytes(held: usize) -> usize {
    let free = free_bytes().and_then(|bytes| usize::try_from(bytes >> 20).ok());
    free.map_or(usize::MAX, |free| free.saturating_add(held))
}

#[cfg(not(target_os = "linux"))]
fn free_bytes() -> Option<u64> {
    None
}

/// What is free on the machine, and within the limits of this process's control group.
#[cfg(target_os = "linux")]
fn free_bytes() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        false,
        ProcessRefreshKind::nothing(),
    );
    let machine =
        (system.total_memory() > 0).then(|| system.available_memory() + system.free_swap());
    // The group's own figure for free memory leaves out the file cache, which can be reclaimed.
    // Its figure for swap may be the whole machine's, which the group may not use.
    let group = system.process(pid).and_then(|process| process.cgroup_limits());
    let group = group.map(|group| group.total_memory.saturating_sub(group.rss));
    machine.into_iter().chain(group).min()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn there_is_room_for_a_small_table_and_not_for_a_petabyte() {
        assert!((16..1 << 30).contains(&room_in_megabytes(0)));
    }
}
