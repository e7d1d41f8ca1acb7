//! The `Dice` class, and the experiment.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::{Error, Experiment};

/// A set of six-sided dice.
#[wasm_bindgen]
pub struct Dice(crate::Dice);

#[wasm_bindgen]
impl Dice {
    /// 1 to 1,000 dice, two by default. A seed gives the same rolls in every release.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "number")] count: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<Self, Error> {
        dice(&Input("count", count), &Input("seed", seed)).map(Self)
    }

    /// Throws all the dice, and returns their total.
    pub fn roll(&mut self) -> u32 {
        self.0.roll()
    }

    /// A copy of the faces that show.
    #[wasm_bindgen(js_name = getDieValues, unchecked_return_type = "number[]")]
    pub fn values(&self) -> JsValue {
        plain(self.0.values())
    }

    /// Whether any two faces match.
    #[wasm_bindgen(js_name = hasDoubles)]
    pub fn has_doubles(&self) -> bool {
        self.0.has_doubles()
    }

    /// The faces, with single spaces between.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

#[derive(serde::Serialize)]
struct Statistics {
    mean: f64,
    deviation: f64,
    counts: [u32; 6],
}

/// Rolls a set of dice many times, and reports on the single faces.
#[wasm_bindgen(unchecked_return_type = "Experiment")]
pub fn experiment(
    #[wasm_bindgen(unchecked_optional_param_type = "ExperimentOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    let options = Input("options", options);
    let rolls = options.field("rolls")?.optional(Input::count)?.unwrap_or(Experiment::DEFAULT_ROLLS);
    let result = Experiment::run(&mut dice(&options.field("dice")?, &options.field("seed")?)?, rolls)?;
    Ok(plain(&Statistics { mean: result.mean(), deviation: result.deviation(), counts: result.counts() }))
}

fn dice(count: &Input, seed: &Input) -> Result<crate::Dice, Error> {
    crate::Dice::new(
        count.optional(Input::count)?.unwrap_or(crate::Dice::DEFAULT_COUNT),
        seed.optional(Input::seed)?,
    )
}
