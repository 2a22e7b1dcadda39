use super::expression::Expression;
use super::prelude::*;

#[derive(Args)]
pub struct Map {
    #[command(flatten)]
    expression: Expression,

    /// Print each record with its value: as a new column or key, otherwise after a tab
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    append: bool,

    /// The name of the new column; it implies --append [default: value]
    #[arg(long = "as", value_name = "NAME", conflicts_with = "json", help_heading = "Output")]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,

    #[command(flatten)]
    common: Common,
}

impl Map {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let appends = self.append || self.name.is_some();
        let listing = if appends { Listing::Appended } else { Listing::Answers };
        self.expression.with("<map>", console, |evaluator| {
            let mut batch = self.common.batch(&evaluator, listing, true);
            batch.read.keep_text |= evaluator.needs_text();
            batch.presenter.columns = vec![self.name.as_deref().unwrap_or("value").to_owned()];
            self.common.run(&batch, console)
        })
    }
}
