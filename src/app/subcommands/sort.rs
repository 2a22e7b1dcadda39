use super::expression::Expression;
use super::prelude::*;

#[derive(Args)]
pub struct Sort {
    #[command(flatten)]
    key: Expression,

    /// Put the greatest first; equal ones still keep their order
    #[arg(long)]
    reverse: bool,

    #[command(flatten)]
    common: Common,
}

impl Sort {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        self.key.with("<sort>", console, |evaluator| {
            let (common, batch) =
                (&self.common, self.common.batch(&evaluator, Listing::Records, true));
            common.run_to(common.running.output(console), &batch, |budget, to| {
                let (mut records, mut clash) = (Vec::new(), None);
                let gathered = batch.gather(&common.origins(), budget, to, |answer, record| {
                    if let Answer::Value(key) = answer {
                        records.push((key, Box::<[u8]>::from(record)));
                    }
                    Ok(())
                })?;
                records.sort_by(|(one, _), (other, _)| {
                    let order = one.order(other, &mut clash);
                    if self.reverse { order.reverse() } else { order }
                });
                if let Some(fault) = clash {
                    return console.refuse(&fault);
                }
                batch.write_gathered(&gathered, budget, to, |write| {
                    records.iter().try_for_each(|(_, record)| write(record))
                })
            })
        })
    }
}
