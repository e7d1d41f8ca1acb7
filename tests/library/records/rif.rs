//! RenjuNet's XML.

use tic_tac_toe::{MAX_RECORD_BYTES, Notice, RecordFormat, Variant, read_record_bytes, read_records};

use super::{POSITION, only, outcomes, saved};
use crate::support::finishes;

const TABLES: &str = r#"
<cities><city id="1" name="Turku"/></cities>
<rules><rule id="1" name="Soosyrv-8" category="1">Unlike gomoku</rule></rules>
<openings><opening id="4" name="Kagetsu"/></openings>
<players><player id="1" name="Väinö" surname="Aho"/><player id="2" surname="O&apos;Neil"/></players>
<tournaments><tournament id="7" name="Cup &amp; Plate" city="1" start="2026-03-00" rule="1"/></tournaments>"#;
const GAME: &str = "<game><move>h8 i9 j12</move></game>";
const RENJU: &str = "15x15x5r:h8,i9,j12";

fn database(tables: &str, games: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<database version=\"1.0\">{tables}\n<games>\n{games}\n</games>\n</database>\n"
    )
}

#[test]
fn a_game_gets_all_that_its_tables_say() {
    let game = r#"<game tournament="7" round="F2" black="2" white="1" bresult="0" opening="4" alt="i8,g7" swap="R-" btime="50">
        <move>h8 h9</move><info>A &lt;fine&gt; <![CDATA[& short]]> game&#33;</info></game>"#;
    let record = only(&database(TABLES, game));
    assert_eq!(
        saved(&record),
        "RU[Renju]PB[O'Neil]PW[Väinö Aho]EV[Cup & Plate]PC[Turku]DT[2026-03]RO[F2]ON[Kagetsu]\
         GC[Opening rule: Soosyrv-8\nSwap: R-\nAlternatives: i8,g7\nBlack's minutes: 50]RE[W+]\
         C[A <fine> & short game!];B[hh];W[hg]"
    );
    assert_eq!((record.format, record.notices), (RecordFormat::Rif, vec![]));
}

#[test]
fn the_result_is_blacks_points() {
    for (points, result) in
        [("1", "B+"), ("1.0", "B+"), ("0", "W+"), ("0.5", "0"), ("0,5", "0"), ("", ""), ("?", "?")]
    {
        assert_eq!(only(&database("", &format!("<game bresult='{points}'/>"))).info("RE"), result);
    }
}

#[test]
fn a_game_is_renju_unless_its_rule_says_otherwise() {
    for (entry, variant) in [
        (r#"name="Free" category="1">"#, Variant::Renju),
        (r#"name="Sakata">"#, Variant::Renju),
        (r#"name="Swap2" category="2">"#, Variant::Exact),
        (r#"name="Gomoku - Swap2">"#, Variant::Exact),
        (r#"name="Pro">Gomoku with a distant third stone"#, Variant::Exact),
        (r#"name="Freestyle gomoku" category="2">"#, Variant::Freestyle),
        (r#"name="Pente" category="3">"#, Variant::Unknown),
    ] {
        let record = only(&database(&format!("<rule id='5' {entry}</rule>"), "<game rule='5'/>"));
        let notices =
            Vec::from_iter((variant == Variant::Unknown).then(|| Notice::OtherRule { rule: "Pente".into() }));
        assert_eq!((record.tree.rules().variant(), record.notices), (variant, notices), "{entry}");
    }
}

#[test]
fn a_database_is_told_by_its_content_and_ends_with_its_root() {
    let text = database(TABLES, GAME);
    for saved in [
        text.to_uppercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', ""),
        text.replace("<games>", "<!-- <game> &copy; --><games>"),
        text.replace("&amp;", "&"),
        format!("\u{feff}\n  {text}"),
        format!("Club night\n\n{text}"),
        text.split_once('\n').unwrap().1.into(),
        "<game id='1'>\n<move>h8\ni9 j12</move>\n</game>".into(),
    ] {
        assert_eq!(outcomes(&saved), [RENJU], "{saved}");
    }
    assert_eq!(outcomes(&format!("{POSITION}\n{text}{text}{POSITION}")), [POSITION, RENJU, RENJU, POSITION]);
}

#[test]
fn a_bad_game_stops_no_other_and_broken_xml_stops_only_the_later_ones() {
    let taken = r#"game 1, move 2: "h8" is already taken"#;
    assert_eq!(outcomes(&database("", &format!("<game><move>h8 h8</move></game>{GAME}"))), [taken, RENJU]);

    let broken =
        r#"game 2: "<game id='2'>" is where the XML is damaged or cut short, so nothing after it is read"#;
    for ending in ["<move>h8 i1", &format!("<move>h8</game>{GAME}</database>")] {
        assert_eq!(outcomes(&format!("<database>{GAME}\n<game id='2'>\n{ending}")), [RENJU, broken]);
    }
    assert!(outcomes("<?xml version='1.0'?>\n<svg/>")[0].contains("is not move text"));
}

#[test]
fn the_declaration_names_the_encoding() {
    let read = |declared: &str| {
        let text =
            database("<player id='1' name='V#in#'/>", "<game black='1'/><game/>").replace("?>", declared);
        let bytes = Vec::from_iter(text.bytes().map(|byte| if byte == b'#' { 0xe4 } else { byte }));
        Vec::from_iter(read_record_bytes(&bytes, None).unwrap().map(Result::unwrap))
    };
    assert_eq!(read(" encoding='ISO-8859-1'?>")[0].x(), "Väinä");
    for declared in ["?>", " encoding='UTF-16'?>"] {
        let notices = Vec::from_iter(read(declared).into_iter().map(|record| record.notices));
        assert_eq!(notices, [vec![Notice::Undecoded { encoding: "UTF-8".into() }], vec![]]);
    }
}

#[test]
fn no_document_grows_or_recurses_as_it_is_read() {
    const TIMES: usize = 100_000;
    finishes(|| {
        let entities = "<!DOCTYPE database [<!ENTITY a 'ha ha'><!ENTITY b '&a;&a;'>]>";
        let record = only(&format!("{entities}<database><game><info>&b;</info></game></database>"));
        assert_eq!(record.comments(), ["&b;"]);

        let nested = format!("{}{GAME}{}", "<a>".repeat(TIMES), "</a>".repeat(TIMES));
        assert_eq!(outcomes(&database("", &nested)), [RENJU]);

        let player = format!("<player id='1' name='{}'/>", "a".repeat(TIMES));
        assert_eq!(only(&database(&player, "<game black='1'/>")).x(), "a".repeat(200) + "…");
    });
}

#[test]
fn the_whole_database_is_refused_by_name() {
    let refusal =
        "a record must be at most 10 MB, and this is RenjuNet's whole database; open a .rif with fewer games";
    let text = database(TABLES, GAME) + &" ".repeat(MAX_RECORD_BYTES);
    assert_eq!(read_records(&text, None).unwrap_err().to_string(), refusal);
    let packed =
        [b"\x1f\x8b\x08\x08\0\0\0\0\0\x03renjunet_v10.rif\0", &vec![0; MAX_RECORD_BYTES][..]].concat();
    for bytes in [text.as_bytes(), &packed] {
        assert_eq!(read_record_bytes(bytes, None).unwrap_err().to_string(), refusal);
    }
    let other = format!("(;SO[RenjuNet]C[<database>]){text}");
    assert_eq!(read_records(&other, None).unwrap_err().to_string(), "a record must be at most 10 MB");
}
