//! How long a record of the largest size takes to read, in ordinary shapes and in awkward ones.
//! It stops if the time grows much faster than the size.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::time::Instant;

use tic_tac_toe::{MAX_RECORD_BYTES, read_record_bytes};

/// For ten times the size. Linear growth gives 10, and quadratic 100.
const MOST_GROWTH: f64 = 30.0;
const TRIES: usize = 3;

/// A name, how the text starts, and what it then repeats.
const SHAPES: [(&str, &str, &str); 17] = [
    ("move text", "", "h8i9j10k9i8g8j9j8k10l11\n"),
    (
        "PlayOK",
        "",
        "[Black \"Ada\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j10 black 3. k9 i8 4. g8 j9 1-0\n\n",
    ),
    ("psq", "", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,250\n10,6,31\n11,7,900\nada.zip\nben.zip\n-1\n"),
    ("SGF", "", "(;GM[4]SZ[15]PB[Ada];B[hh];W[ig]C[Solid](;B[jf];W[kg];B[ih])(;B[gg]))\n"),
    (
        "RIF",
        "<database><player id='1' name='Ada'/>",
        "<game black='1' white='1' bresult='0' swap='R'>\n<move>h8 i9 j10 k9 i8 g8</move>\n</game>\n",
    ),
    ("variations", "(;SZ[15]", "(;B[hh];W[ig]C[Solid];B[jf])"),
    ("move text variations", "h8 ", "(i9 j10 {Slow}) "),
    ("cut comments", "", "(;C["),
    ("charsets", "", "(;CA[latin1]PB[\u{e4}])"),
    ("empty games", "", "(;)"),
    ("deep nesting", "", "(;"),
    ("unclosed games", "", "(;SZ[9]"),
    ("unclosed values", "", "(;)["),
    ("unclosed tags", "", "[a \"\n"),
    ("one comment", "(;C[", "a\\]"),
    ("quotes", "[a ", "\" "),
    ("set-up rectangles", "", "(;AB[aa:dd][ee:hh][ii:ll]AW[ea:hd][ae:dh][ie:lh])"),
];

/// A RenLib header and a first move, and a line of ten moves with a comment that can follow it many times.
const LIBRARY: [&[u8]; 2] = [
    b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\0",
    b"\x68\x80\x69\0\x87\0\x89\0\x67\0\x66\0\x5a\0\x79\0\x77\0\x8a\x48\
      White has nothing better than to block, after which Black keeps the lead and wins.\0\0",
];

/// The number of games, read or refused, and the least seconds that they took.
fn read(start: &[u8], repeated: &[u8], bytes: usize) -> (usize, f64) {
    let file = [start, &repeated.repeat((bytes - start.len()) / repeated.len())].concat();
    let timed = |_| {
        let began = Instant::now();
        (read_record_bytes(&file, None).unwrap().count(), began.elapsed().as_secs_f64())
    };
    (0..TRIES).map(timed).min_by(|one, other| one.1.total_cmp(&other.1)).unwrap()
}

fn main() {
    println!("{:<18} {:>9} {:>9} {:>15}", "10 MB of", "games", "seconds", "times 1 MB's");
    let texts = SHAPES.map(|(name, start, repeated)| (name, start.as_bytes(), repeated.as_bytes()));
    for (name, start, repeated) in texts.into_iter().chain([("RenLib", LIBRARY[0], LIBRARY[1])]) {
        let (games, seconds) = read(start, repeated, MAX_RECORD_BYTES);
        let growth = seconds / read(start, repeated, MAX_RECORD_BYTES / 10).1;
        println!("{name:<18} {games:>9} {seconds:>9.2} {growth:>15.1}");
        assert!(growth < MOST_GROWTH, "the time for {name} grows faster than the size");
    }
}
