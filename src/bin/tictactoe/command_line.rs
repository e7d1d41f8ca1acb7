//! The command line as clap is to read it. Letter case and stray white space mean nothing in the name
//! of a command or a flag. In a value they may, as in a file's name, so values stay as they are.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::input::trim;

/// `words` start with the program's path.
pub fn normalise(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<_> = words.into_iter().collect();
    let Some((program, arguments)) = words.split_first_mut() else { return words };
    normalise_names(arguments);
    let implied = implied_by(program);
    if let Some(&command) = implied.first() {
        let end = if arguments.first().is_some_and(|given| given == command) { 2 } else { 1 };
        words.splice(1..end, implied.iter().map(OsString::from));
    }
    words
}

fn normalise_names(arguments: &mut [OsString]) {
    let mut expects_command = true;
    for argument in arguments {
        // No name is anything but UTF-8.
        let Some(text) = argument.to_str() else {
            expects_command = false;
            continue;
        };
        if trim(text).starts_with('-') {
            *argument = flag(text).into();
        } else if expects_command {
            *argument = name(text).into();
        }
        // Only values follow `--`, and only `help` is followed by another command.
        if argument == "--" {
            break;
        }
        expects_command &= argument == "help";
    }
}

fn name(text: &str) -> String {
    trim(text).to_lowercase()
}

fn flag(text: &str) -> String {
    match trim(text) {
        long if long.starts_with("--") => match text.split_once('=') {
            Some((flag, value)) => format!("{}={value}", name(flag)),
            None => name(long),
        },
        // Short flags are told apart by case, and `-V` is a capital already.
        help if help.starts_with("-H") => "-h".into(),
        short => short.into(),
    }
}

/// The arguments that a program's name stands for. Gomocup's managers and Yixin-Board pass none.
fn implied_by(program: &OsStr) -> &'static [&'static str] {
    match name(&Path::new(program).file_name().unwrap_or_default().to_string_lossy()).as_str() {
        "engine" | "engine.exe" => &["gomocup", "--yixin"],
        file if file.starts_with("pbrain-") => &["gomocup"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` separates the words, which may hold spaces.
    fn words(line: &str) -> Vec<OsString> {
        line.split('|').map(OsString::from).collect()
    }

    #[test]
    fn names_lose_their_case_and_values_keep_it() {
        for (typed, expected) in [
            ("Game|CONVERT|My-Game.SGF", "Game|convert|My-Game.SGF"),
            ("game| Convert\r|--OUT\r| My File |PLAY", "game|convert|--out| My File |PLAY"),
            ("game|--OUT=File=A ", "game|--out=File=A "),
            ("game|--OUT|HELP|PLAY", "game|--out|HELP|PLAY"),
            ("game|convert|help|My-Game.SGF", "game|convert|help|My-Game.SGF"),
            ("game|convert|--|--My-Game|-H", "game|convert|--|--My-Game|-H"),
            ("game|HELP|PLAY", "game|help|play"),
            ("game|-H|-V|-oFile", "game|-h|-V|-oFile"),
            ("Bin/PBRAIN-A.EXE|--LEVEL|Best", "Bin/PBRAIN-A.EXE|gomocup|--level|Best"),
            ("pbrain-a|GOMOCUP", "pbrain-a|gomocup"),
            ("./engine", "./engine|gomocup|--yixin"),
            ("Engine.exe|gomocup|--level|hard", "Engine.exe|gomocup|--yixin|--level|hard"),
            ("engine/tictactoe", "engine/tictactoe"),
        ] {
            assert_eq!(normalise(words(typed)), words(expected));
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_value_keeps_bytes_that_are_not_utf8() {
        use std::os::unix::ffi::OsStrExt;

        let line = [&b"game"[..], b"convert", b"K\xe4sin.SGF", b"--out=K\xe4sin"]
            .map(|word| OsStr::from_bytes(word).to_owned());
        assert_eq!(normalise(line.clone()), line);
    }
}
