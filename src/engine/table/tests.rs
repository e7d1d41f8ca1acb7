use super::*;
use crate::engine::bits::splitmix64;

fn filled(mut table: TranspositionTable) -> (TranspositionTable, usize) {
    (0..100_000).for_each(|number| table.store(splitmix64(number), 0, number));
    let found = (0..200_000).filter_map(|number| Some((number, table.probe(splitmix64(number))?)));
    let kept = found.inspect(|(number, data)| assert_eq!(number, data)).count();
    (table, kept)
}

#[test]
fn keeps_most_entries_as_it_grows() {
    assert!(filled(TranspositionTable::new()).1 > 90_000);
}

#[test]
fn grows_a_bucket_at_a_time_and_loses_nothing_meanwhile() {
    // These keys fill the buckets evenly, so none has to make way.
    let key = |number: u64| splitmix64(number) << 32 | number;
    let (mut table, crowded) = (TranspositionTable::new(), 2 * MIN_BUCKETS as u64 + 1);
    (0..crowded).for_each(|number| table.store(key(number), 0, number));
    for (newest, left) in (crowded..).zip((0..MIN_BUCKETS).rev()) {
        table.store(key(newest), 0, newest);
        assert_eq!(table.rehash.as_ref().map_or(0, |rehash| rehash.left), left);
        assert!((0..=newest).all(|number| table.probe(key(number)) == Some(number)));
    }
    assert!(table.rehash.is_none());
}

#[test]
fn stays_within_its_memory() {
    let mut table = filled(TranspositionTable::new()).0;
    table.set_memory(100_000);
    let (table, kept) = filled(table);
    assert_eq!(table.buckets.count() * BUCKET_BYTES, 65_536);
    assert_eq!(kept, 4_096);
}

#[test]
fn a_shared_table_stays_one_table_and_grows_again_afterwards() {
    let mut table = TranspositionTable::new();
    table.store(splitmix64(0), 0, 0);
    table.reserve(2_000);
    let (mut share, size) = (table.share(), table.buckets.count());
    share.store(splitmix64(1), 0, 1);
    assert_eq!([0, 1].map(|number| table.probe(splitmix64(number))), [Some(0), Some(1)]);
    for number in 2..10_000 {
        [&mut table, &mut share][number as usize % 2].store(splitmix64(number), 0, number);
    }
    assert_eq!((share.probe(splitmix64(9_998)), table.buckets.count()), (Some(9_998), size));
    table.absorb(share);
    table.store(splitmix64(0), 0, 0);
    assert!(table.buckets.count() > size);
}

/// All keys fight for one bucket. Their data differ in a few low bits, as two scores do, or in one high bit.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_probe_under_contention_never_returns_another_key_s_data() {
    let key = |number: u64| splitmix64(number) << 32;
    let data = |number: u64| (number / 2) | (number % 2) << 63;
    let table = TranspositionTable::with_limit(MIN_BUCKETS);
    std::thread::scope(|scope| {
        for thread in 0..4 {
            let mut table = table.share();
            scope.spawn(move || {
                let mut hits = 0;
                for round in 0..500_000 {
                    let bits = splitmix64(4 * round + thread);
                    let (stored, probed) = (bits % 12, (bits >> 32) % 12);
                    table.store(key(stored), 0, data(stored));
                    let found = table.probe(key(probed));
                    assert!(found.is_none_or(|found| found == data(probed)), "{probed}: {found:x?}");
                    hits += usize::from(found.is_some());
                }
                assert!(hits > 50_000, "{hits}");
            });
        }
    });
}
