use std::io::{self, Write};

use anyhow::{Context, Result};
use last_garden_loader::load_rulebook;
use last_garden_protocol::{ClassId, PlotIndex};
use last_garden_runtime::Proof;
use serde_json::json;

use crate::places::Places;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Such as mixed-border, or open-417-2 for an open class. With none, all that are written
    ids: Vec<String>,
    /// Also print a best entry for each, which gives the class away
    #[arg(long)]
    answers: bool,
    /// Print a line of JSON for each
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let book = load_rulebook(&places.content()?)?;
    let named = args
        .ids
        .iter()
        .map(|id| ClassId::from(id.trim().to_lowercase()));
    let written = book.classes().map(|(_, id)| id.clone());
    let mut out = io::stdout().lock();
    for id in named.chain(written.filter(|_| args.ids.is_empty())) {
        let proof = (book.prove(&id)).with_context(|| format!("there is no class `{id}`"))?;
        let Proof {
            best,
            greedy,
            rival,
            ways,
            weighed,
            ..
        } = proof;
        let answer = Vec::from_iter(proof.best_entry.values().filter(|_| args.answers));
        if args.json {
            let line = json!({
                "id": id, "best": best, "greedy": greedy, "oakes": rival, "ways": ways,
                "weighed": weighed, "answer": args.answers.then_some(answer),
            });
            writeln!(out, "{line}")?;
            continue;
        }
        writeln!(
            out,
            "{id}: best {best}, greedy {greedy}, Mr Oakes {rival}; {weighed} of {ways} entries weighed"
        )?;
        for row in answer.chunks(PlotIndex::SIDE.into()) {
            let names = row
                .iter()
                .map(|plot| plot.as_ref().map_or(".", |id| id.as_str()));
            writeln!(out, "    {}", Vec::from_iter(names).join(" "))?;
        }
    }
    Ok(())
}
