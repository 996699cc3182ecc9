//! How much memory is available.
//!
//! Linux grants more than it has and kills the process that uses it, so an allocation that
//! succeeds proves nothing there. Other systems refuse or swap, and have none of these files.

use std::{fs, path::Path};

/// The hash table leaves this much, or a twentieth of the room if that is more, for page tables,
/// searches, tablebases and other programs.
const SPARE_MEGABYTES: usize = 64;

/// What one version of control groups calls things.
struct CgroupVersion {
    /// The type of its file system.
    file_system: &'static str,
    /// The name of the hierarchy that counts memory. Version 2 has a single, nameless one.
    controller: &'static str,
    /// Beyond any of these, the process is killed or slowed to a crawl.
    limits: &'static [&'static str],
    usage: &'static str,
    /// The lines of `memory.stat` for the file cache, which counts as used but can be reclaimed.
    cache: [&'static str; 2],
}

const CGROUP_VERSIONS: [CgroupVersion; 2] = [
    CgroupVersion {
        file_system: "cgroup",
        controller: "memory",
        limits: &["memory.limit_in_bytes"],
        usage: "memory.usage_in_bytes",
        cache: ["total_active_file", "total_inactive_file"],
    },
    CgroupVersion {
        file_system: "cgroup2",
        controller: "",
        limits: &["memory.max", "memory.high"],
        usage: "memory.current",
        cache: ["active_file", "inactive_file"],
    },
];

/// The megabytes that this process could still fill. Where the system does not say, there is no limit.
pub fn free_megabytes() -> usize {
    let free = cfg!(target_os = "linux").then(|| free_bytes(Path::new("/proc"))).flatten();
    free.and_then(|bytes| usize::try_from(bytes >> 20).ok()).unwrap_or(usize::MAX)
}

/// The megabytes that a hash table may take, in the place of one that has `held`.
pub fn room_for_table(free: usize, held: usize) -> usize {
    let room = free.saturating_add(held);
    room.saturating_sub(SPARE_MEGABYTES.max(room / 20)).max(held)
}

/// What is free on the machine, and within the limits of this process's control groups.
fn free_bytes(proc: &Path) -> Option<u64> {
    let [meminfo, mounts, groups] =
        ["meminfo", "self/mountinfo", "self/cgroup"].map(|name| read(proc, name));
    let machine = field(&meminfo, "MemAvailable:")
        .map(|kilobytes| (kilobytes + field(&meminfo, "SwapFree:").unwrap_or(0)) << 10);
    let groups = CGROUP_VERSIONS.iter().filter_map(|version| version.free_bytes(&mounts, &groups));
    groups.chain(machine).min()
}

impl CgroupVersion {
    /// The least room in the process's own group and those above it. Other groups may share a
    /// parent's limit, so each limit is held against the use at its own level.
    fn free_bytes(&self, mounts: &str, groups: &str) -> Option<u64> {
        let own = groups.lines().find_map(|line| {
            let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
            controllers.split(',').any(|name| name == self.controller).then_some(Path::new(path))
        })?;
        let room_in_mount = |line| {
            let (top, folder) = self.mount(line)?;
            let levels = own.strip_prefix(top).ok()?.ancestors();
            levels.filter_map(|level| self.room_in(&Path::new(folder).join(level))).min()
        };
        mounts.lines().filter_map(room_in_mount).min()
    }

    /// For a line of `mountinfo` of this version: the topmost group that it shows, and where.
    fn mount<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let (place, kind) = line.split_once(" - ")?;
        let mut paths = place.split(' ').skip(3);
        paths.next().zip(paths.next()).filter(|_| kind.split(' ').next() == Some(self.file_system))
    }

    /// None for a group without a limit.
    fn room_in(&self, group: &Path) -> Option<u64> {
        let number = |name| read(group, name).trim().parse::<u64>().ok();
        let limit = self.limits.iter().copied().filter_map(number).min()?;
        let stat = read(group, "memory.stat");
        let cache = self.cache.iter().filter_map(|name| field(&stat, name)).sum();
        Some(limit.saturating_sub(number(self.usage).unwrap_or(0).saturating_sub(cache)))
    }
}

/// A missing file reads as empty. A mount's name need not be UTF-8.
fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}

/// The number in the line that starts with `name`.
fn field(table: &str, name: &str) -> Option<u64> {
    let mut rows = table.lines().map(str::split_whitespace);
    rows.find_map(|mut words| (words.next() == Some(name)).then(|| words.next()?.parse().ok())?)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    const LIMITS: [(&CgroupVersion, &str); 3] = [
        (&CGROUP_VERSIONS[0], "memory.limit_in_bytes"),
        (&CGROUP_VERSIONS[1], "memory.max"),
        (&CGROUP_VERSIONS[1], "memory.high"),
    ];

    /// The free bytes on a machine with 10 KiB, where the process is in the group `/shared/own`.
    /// The mount shows the groups from `top` down, and each has its limit, use and file cache.
    fn free_with(
        (version, limit_file): (&CgroupVersion, &str),
        top: &str,
        groups: &[(&str, &str, u64, u64)],
    ) -> u64 {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, text: String| {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text + "\n").unwrap();
        };
        let (folder, kind) = (root.path().join("groups"), version.file_system);
        write("meminfo", "MemTotal: 99 kB\nMemAvailable:   8 kB\nSwapFree:  2 kB".to_owned());
        write("self/cgroup", format!("5:cpu:/other\n4:{}:/shared/own", version.controller));
        write("self/mountinfo", format!("9 8 0:7 {top} {} rw - {kind} none rw", folder.display()));
        for (group, limit, usage, cache) in groups {
            for file in version.limits {
                write(&format!("groups/{group}/{file}"), "max".to_owned());
            }
            write(&format!("groups/{group}/{limit_file}"), limit.to_string());
            write(&format!("groups/{group}/{}", version.usage), usage.to_string());
            write(&format!("groups/{group}/memory.stat"), format!("{} {cache}", version.cache[1]));
        }
        free_bytes(root.path()).unwrap()
    }

    #[test]
    fn a_parents_limit_is_less_all_that_its_groups_use() {
        for version in LIMITS {
            let free = |shared, own| free_with(version, "/", &[shared, own]);
            assert_eq!(free(("shared", "1000", 900, 0), ("shared/own", "max", 50, 0)), 100);
            assert_eq!(free(("shared", "1000", 900, 300), ("shared/own", "800", 50, 0)), 400);
            assert_eq!(free(("shared", "1000", 100, 0), ("shared/own", "200", 50, 0)), 150);
            assert_eq!(free(("shared", "1000", 1001, 0), ("shared/own", "max", 50, 0)), 0);
            assert_eq!(free(("shared", "max", 900, 0), ("shared/own", "max", 50, 0)), 10 << 10);
        }
    }

    #[test]
    fn a_container_sees_its_own_group_at_the_top() {
        for version in LIMITS {
            assert_eq!(free_with(version, "/shared/own", &[(".", "500", 200, 0)]), 300);
        }
    }

    #[test]
    fn there_is_room_for_a_small_table_and_not_for_a_petabyte() {
        assert!((16..1 << 30).contains(&free_megabytes()));
    }

    #[test]
    fn a_table_leaves_some_memory_spare_and_can_always_shrink() {
        assert_eq!(room_for_table(496, 16), 448);
        assert_eq!(room_for_table(19_984, 16), 19_000);
        assert_eq!(room_for_table(0, 16), 16);
    }
}
