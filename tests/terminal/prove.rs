use std::fs;
use std::path::{Path, PathBuf};

use crate::program::{command, run_command};
use crate::running::Run;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("prove").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn prove(folder: &Path, arguments: &str) -> Run {
    run_command(command(&format!("prove {arguments}")).current_dir(folder), "")
}

fn files(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn writes_a_certificate_that_the_checker_accepts_and_nothing_else() {
    let folder = folder("whole");
    let run = prove(&folder, "5X5X4 --out Draw.txt");
    assert_eq!((run.status, run.errors.as_str(), files(&folder)), (0, "", vec!["Draw.txt".into()]));
    assert!(run.out.starts_with("5x5x4: draw  (steps "), "{}", run.out);
    let claim = tictactoe_check::check(&fs::read(folder.join("Draw.txt")).unwrap()[..]).unwrap();
    assert_eq!(claim.to_string(), "5x5x4: draw");
}

#[test]
fn with_no_certificate_it_says_why_and_leaves_an_old_file_alone() {
    let folder = folder("none");
    fs::write(folder.join("old"), "kept").unwrap();
    for (position, cause) in
        [("5x5x5c", "only wins and losses"), ("1x1:a1", "the game is over"), ("3x3:z9", "off the board")]
    {
        let run = prove(&folder, &format!("{position} --out old"));
        assert_eq!((run.status, run.out.as_str(), files(&folder)), (1, "", vec!["old".into()]));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
    assert_eq!(fs::read_to_string(folder.join("old")).unwrap(), "kept");
}

#[test]
fn a_run_that_is_cut_short_leaves_its_checkpoint_to_go_on_from() {
    let folder = folder("resumed");
    let run = prove(&folder, "7x7x5 --out proof --time 0");
    assert_eq!((run.status, files(&folder)), (1, vec!["proof.checkpoint".into()]));
    assert!(run.errors.contains("run it again, with more time"), "{}", run.errors);
    assert!(
        prove(&folder, "3x3x3 --out proof")
            .errors
            .contains("proof.checkpoint: it is not a checkpoint of this position")
    );
    assert_eq!((prove(&folder, "7x7x5 --out proof").status, files(&folder)), (0, vec!["proof".into()]));
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    let folder = folder("unwritable");
    for out in [".", "missing/proof", "missing/"] {
        let run = prove(&folder, &format!("15x15x5 --out {out}"));
        assert!(run.status == 1 && run.errors.starts_with("error: cannot "), "{}", run.errors);
    }
}

#[test]
fn a_dash_is_standard_output() {
    let folder = folder("dash");
    let run = prove(&folder, "3x3x3 --out -");
    assert!(tictactoe_check::check(run.out.as_bytes()).is_ok() && files(&folder).is_empty());
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = folder("link");
    fs::write(folder.join("target"), "old").unwrap();
    std::os::unix::fs::symlink("target", folder.join("link")).unwrap();
    assert_eq!(prove(&folder, "3x3x3 --out link").status, 0);
    assert!(
        folder.join("link").is_symlink()
            && fs::read(folder.join("target")).unwrap().starts_with(b"3x3x3: draw")
    );
}
