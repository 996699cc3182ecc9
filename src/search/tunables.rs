//! The search's numbers, each declared once. They are constants, unless the `spsa` feature makes
//! them UCI options.
//!
//! Margins are in centipawns, and reductions in 1024ths of a ply.

#[cfg(feature = "spsa")]
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// A number that can be set while the engine runs.
#[cfg(feature = "spsa")]
#[derive(Debug)]
pub struct Tunable {
    /// Its name, without spaces.
    pub name: &'static str,
    /// Its value in a release.
    pub default: i32,
    /// The least sensible value.
    pub min: i32,
    /// The greatest sensible value.
    pub max: i32,
    value: &'static AtomicI32,
}

#[cfg(feature = "spsa")]
impl Tunable {
    /// Sets it for every search in this process.
    pub fn set(&self, value: i32) {
        self.value.store(value.clamp(self.min, self.max), Relaxed);
    }
}

macro_rules! tunables {
    ($($name:ident = $default:literal in $min:literal..=$max:literal;)+) => {
        #[cfg(feature = "spsa")]
        #[allow(non_upper_case_globals)]
        mod values {
            $(pub static $name: super::AtomicI32 = super::AtomicI32::new($default);)+
        }

        /// Every tunable.
        #[cfg(feature = "spsa")]
        pub static ALL: &[Tunable] = &[$(Tunable {
            name: stringify!($name),
            default: $default,
            min: $min,
            max: $max,
            value: &values::$name,
        }),+];

        $(
            #[inline(always)]
            pub(super) fn $name() -> i32 {
                #[cfg(feature = "spsa")]
                return values::$name.load(Relaxed);
                #[cfg(not(feature = "spsa"))]
                return $default;
            }
        )+
    };
}

tunables! {
    aspiration_window = 12 in 4..=40;
    aspiration_score_divisor = 16384 in 6000..=32000;
    aspiration_growth_percent = 52 in 20..=120;

    decided_score = 2000 in 800..=4000;
    winning_score = 1000 in 500..=2000;
    improving_surplus = 60 in 0..=200;
    mating_net_depth = 3 in 1..=8;
    reverse_futility_depth = 8 in 4..=14;
    reverse_futility_lost_score = 500 in 300..=1500;
    reverse_futility_lost_depth = 2 in 1..=6;
    reverse_futility_base = 30 in 0..=60;
    reverse_futility_cut_node = 18 in 0..=60;
    reverse_futility_lateness = 6 in 0..=12;
    reverse_futility_latest = 10 in 4..=20;
    reverse_futility_stored = 50 in 0..=120;
    reverse_futility_per_ply = 48 in 30..=140;
    reverse_futility_improving = 68 in 0..=140;
    reverse_futility_floor = 14 in 0..=80;
    reverse_futility_correction_16ths = 4 in 0..=24;
    razoring_depth = 4 in 1..=7;
    razoring_per_ply = 275 in 120..=600;
    null_move_depth = 3 in 2..=5;
    null_move_margin = 105 in 0..=300;
    null_move_improving = 35 in 0..=100;
    null_move_margin_per_ply = 16 in 0..=40;
    null_move_reduction = 4800 in 2048..=6144;
    null_move_reduction_per_ply = 320 in 128..=512;
    null_move_surplus_per_ply = 190 in 80..=400;
    null_move_surplus_plies = 3 in 1..=7;
    null_move_verified_depth = 14 in 8..=20;
    null_move_verified_16ths = 12 in 8..=16;
    probcut_depth = 5 in 5..=8;
    probcut_reduction = 4 in 3..=5;
    probcut_margin = 190 in 100..=350;
    hindsight_margin = 100 in 20..=250;
    hindsight_deeper_reduction = 3 in 1..=5;
    iir_depth = 5 in 2..=8;
    improvement_least_depth = 3 in 2..=6;
    improvement_most_depth = 12 in 6..=20;

    blunder_margin = 200 in 100..=400;
    futility_depth = 8 in 4..=14;
    late_move_base = 3200 in 1024..=6144;
    late_move_growth = 1170 in 300..=1800;
    lmr_depth_per_history = 225 in 0..=400;
    futility_improving = 45 in 0..=100;
    futility_history_divisor = 260 in 100..=1200;
    history_pruning_depth = 5 in 2..=8;
    history_pruning_per_ply = 5600 in 1000..=12000;
    futility_base = 55 in 20..=250;
    futility_per_ply = 79 in 40..=180;
    capture_futility_depth = 6 in 2..=10;
    capture_futility = 120 in 60..=250;
    losing_capture_futility = 120 in 60..=250;
    quiet_exchange_margin = 22 in 8..=60;
    noisy_exchange_margin = 88 in 40..=180;
    quiescence_futility = 130 in 40..=300;
    quiescence_exchange_margin = 30 in 0..=120;
    lazy_tempo = 35 in 0..=100;
    lazy_loss_16ths = 14 in 10..=18;
    lazy_margin = 100 in 50..=400;

    check_extension_eval = 180 in 100..=800;
    dead_draw_eval = 100 in 0..=300;
    singular_depth = 4 in 3..=9;
    singular_margin_16ths = 13 in 6..=40;
    shallow_singular_margin = 26 in 0..=100;
    double_extension_margin = 14 in 0..=50;
    triple_extension_margin = 100 in 30..=200;

    reduction_base = 880 in 0..=1600;
    reduction_slope = 455 in 250..=650;
    reduction_noisy = 1250 in 0..=2048;
    reduction_pv = 1100 in 0..=2048;
    reduction_former_pv = 800 in 0..=2048;
    reduction_deep_former_pv = 800 in 0..=2048;
    reduction_cut_node = 2000 in 0..=3072;
    reduction_all_node = 400 in 0..=1536;
    reduction_winning = 1024 in 0..=2048;
    reduction_not_improving = 700 in 0..=2048;
    reduction_escape = 400 in 0..=2048;
    reduction_check = 800 in 0..=2048;
    reduction_noisy_hash_move = 500 in 0..=2048;
    reduction_many_cutoffs = 800 in 0..=2048;
    many_cutoffs = 3 in 1..=6;
    reduction_per_history = 125 in 40..=250;
    reduction_per_correction = 8 in 0..=25;
    reduction_per_deficit = 5 in 0..=12;
    reduction_deficit_cap = 100 in 30..=200;
    deeper_margin = 55 in 10..=100;
    deeper_margin_per_ply = 2 in 0..=6;
    shallower_margin = 11 in 0..=30;

    history_bonus_per_ply = 370 in 80..=600;
    history_bonus_cap = 2750 in 1000..=4000;
    history_penalty_per_ply = 260 in 80..=500;
    history_penalty_cap = 1200 in 800..=4000;
    history_penalty_shrink_16ths = 5 in 0..=16;
    easy_cutoff_depth = 3 in 0..=6;
    early_move_number = 2 in 0..=4;
    untried_continuation = 500 in 0..=1500;
    history_per_centipawn = 7 in 0..=20;
    continuation_per_centipawn = 4 in 0..=12;
    surprise_move_number = 8 in 3..=16;
    surprise_loss = 90 in 30..=200;
    surprise_gain = 70 in 30..=200;
    quiet_gain_offset = 30 in 0..=70;
    quiet_gain_cap = 90 in 40..=200;
    order_exchange_margin = 20 in 0..=100;
    exchange_history_divisor = 64 in 24..=160;
    order_escape = 20000 in 0..=26000;
    order_rescue = 9000 in 0..=14000;
    order_risk = 24000 in 0..=60000;
    order_pawn_risk = 14000 in 0..=30000;
    order_attack = 8000 in 0..=15000;
    order_urgent = 20000 in 0..=25000;
    order_victim = 17 in 6..=32;

    correction_pawns = 32 in 10..=90;
    correction_pieces = 36 in 10..=90;
    correction_last_move = 18 in 0..=90;
    correction_moves = 40 in 0..=90;
    correction_distant_moves = 28 in 0..=90;
    correction_rate = 22 in 6..=50;

    time_horizon = 21 in 12..=40;
    time_increment_percent = 90 in 50..=100;
    time_hard_percent = 540 in 250..=700;
    time_unstable_percent = 128 in 100..=220;
    time_stability_step = 9 in 3..=18;
    time_node_base_percent = 225 in 180..=280;
    time_node_slope_percent = 165 in 120..=178;
    time_per_centipawn_lost = 10 in 0..=30;
}
