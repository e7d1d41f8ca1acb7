//! The `Dice` class, and the experiment.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{plain, typed};
use crate::{Bin, Error};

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
        let count = Input("count", count).optional(Input::count)?;
        dice(count, Input("seed", seed).optional(Input::seed)?).map(Self)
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

    /// The faces, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "number[]")]
    pub fn json(&self) -> JsValue {
        self.values()
    }

    /// The faces, with single spaces between.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Tsify)]
struct ExperimentOptions {
    /// From 1 to 1,000; two by default.
    #[tsify(optional)]
    dice: Option<usize>,
    /// 2,000 by default. Dice times rolls is at most 100 million.
    #[tsify(optional)]
    rolls: Option<usize>,
    /// From 0 to 2³²−1.
    #[tsify(optional)]
    seed: Option<u32>,
    /// Whether to report the total of each roll too.
    #[tsify(optional)]
    totals: Option<bool>,
}

impl ExperimentOptions {
    fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            dice: object.field("dice")?.optional(Input::count)?,
            rolls: object.field("rolls")?.optional(Input::count)?,
            seed: object.field("seed")?.optional(Input::seed)?,
            totals: object.field("totals")?.optional(Input::flag)?,
        })
    }
}

/// The statistics of the single faces of many rolls.
#[derive(serde::Serialize, Tsify)]
pub struct Experiment {
    mean: f64,
    /// The population standard deviation.
    deviation: f64,
    /// How often faces 1 to 6 came up.
    counts: Vec<u32>,
    /// If asked for, the totals of the same rolls, lowest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    totals: Option<Vec<Bin>>,
}

/// Rolls a set of dice many times, and reports on the single faces.
#[wasm_bindgen]
pub fn experiment(
    #[wasm_bindgen(unchecked_optional_param_type = "ExperimentOptions")] options: JsValue,
) -> Result<Ts<Experiment>, Error> {
    let options = ExperimentOptions::read(&Input("options", options))?;
    let rolls = options.rolls.unwrap_or(crate::Experiment::DEFAULT_ROLLS);
    let (result, totals) = crate::Experiment::run_with_totals(&mut dice(options.dice, options.seed)?, rolls)?;
    Ok(typed(&Experiment {
        mean: result.mean(),
        deviation: result.deviation(),
        counts: result.counts().into(),
        totals: (options.totals == Some(true)).then(|| totals.bins()),
    }))
}

fn dice(count: Option<usize>, seed: Option<u32>) -> Result<crate::Dice, Error> {
    crate::Dice::new(count.unwrap_or(crate::Dice::DEFAULT_COUNT), seed)
}
