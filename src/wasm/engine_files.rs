//! What the site needs to know to fetch the engine's data files apart from the rest. Every other build has them built in.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::engine::{BOOK_FILE, NETWORK_FILE};
use crate::{Error, Level, Match};

/// A file that the site's build takes out of the wasm.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum EngineFile {
    Network,
    Book,
}

impl EngineFile {
    const ALL: [Self; 2] = [Self::Network, Self::Book];

    fn bytes(self) -> &'static [u8] {
        match self {
            Self::Network => NETWORK_FILE,
            Self::Book => BOOK_FILE,
        }
    }

    /// Without a level, the question is about the coach.
    fn is_needed(self, contest: &Match, level: Option<Level>) -> bool {
        let rules = contest.game().rules();
        match self {
            Self::Network => {
                rules.uses_network() && level.is_none_or(|level| crate::opponent::uses_engine(level, contest))
            }
            Self::Book => rules.uses_book() && level.is_none_or(|level| level == Level::Best),
        }
    }
}

/// Where in memory a file belongs.
#[wasm_bindgen(js_name = engineFileAddress)]
pub fn engine_file_address(
    #[wasm_bindgen(unchecked_param_type = "EngineFile")] file: JsValue,
) -> Result<usize, Error> {
    let file: EngineFile = Input("file", file).data("the name of one of the engine's files")?;
    Ok(file.bytes().as_ptr().expose_provenance())
}

/// The files that the coach uses in a match, or that a `level` of the computer does on its next turn.
#[wasm_bindgen(js_name = engineFilesFor, unchecked_return_type = "EngineFile[]")]
pub fn engine_files_for(
    #[wasm_bindgen(unchecked_param_type = "Match")] contest: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Level")] level: JsValue,
) -> Result<JsValue, Error> {
    let (contest, level) =
        (Input("match", contest).contest()?, Input("level", level).optional(Input::parsed)?);
    let needed: Vec<_> = EngineFile::ALL.into_iter().filter(|file| file.is_needed(&contest, level)).collect();
    Ok(plain(&needed))
}
