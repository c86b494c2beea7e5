//! `strategies`: the chain that steps and hints use.

use anyhow::{Context, Result, ensure};
use pencilmark_core::{Chain, Info};
use pencilmark_engine::{Engine, strategies, strategy_info};

use crate::cli::repl::command::ChainEdit;
use crate::cli::repl::screen::{print, say};
use crate::cli::repl::shell::Shell;

impl Shell {
    pub(crate) fn edit_chain(&mut self, edit: ChainEdit) -> Result<()> {
        let (engine, chain) = (self.engine.clone(), self.engine.chain());
        let engine = match edit {
            ChainEdit::List => engine,
            ChainEdit::Reset => engine.with_chain(strategies::human()),
            ChainEdit::Use(list) => engine.with_chain(list.chain()?),
            ChainEdit::Enable(list) => engine.with_strategies(&list.chain()?),
            ChainEdit::Disable(list) => engine.without_strategies(&list.chain()?),
            ChainEdit::Reorder(list) => engine.with_strategies_at(0, list.chain()?),
            ChainEdit::Move { strategy, place } => {
                let missing = || format!("{strategy} is not in the chain: enable it first");
                let from = chain.position(strategy_info(&strategy)?.id());
                engine.with_strategies_at(place - 1, chain.select([from.with_context(missing)?]))
            }
        };
        ensure!(!engine.chain().is_empty(), "that would leave no strategy");
        self.engine = engine;
        if let Some(sitting) = &mut self.sitting {
            sitting.game.set_chain(self.engine.chain());
        }
        list(self.engine.chain())
    }
}

/// In columns, read downwards.
fn list(chain: &Chain) -> Result<()> {
    const SCREEN_WIDTH: usize = 80;
    const FEWEST_ROWS: usize = 6;

    let item = |(place, info): (usize, &Info)| format!("{place:>2}. {}", info.id());
    let items: Vec<String> = (1..).zip(chain.infos()).map(item).collect();
    let width = items.iter().map(String::len).max().unwrap_or_default() + 2;
    let columns = (SCREEN_WIDTH / width).max(1);
    let rows = items.len().div_ceil(columns).max(FEWEST_ROWS);
    for row in 0..rows.min(items.len()) {
        let across = items.iter().skip(row).step_by(rows);
        let line: String = across.map(|item| format!("{item:width$}")).collect();
        print(line.trim_end())?;
    }
    let off = Engine::new().without_strategies(chain).chain().clone();
    match off.len() {
        0 => Ok(()),
        1..=8 => say(format!("Disabled: {}.", off.to_string().replace(',', ", "))),
        many => say(format!(
            "{many} others are disabled. `strategies reset` brings them back."
        )),
    }
}
