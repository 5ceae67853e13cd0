//! Keeping a reader's copy of a record up to date, over a transport that loses and reorders
//! nothing.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::compare::difference;
use super::forms::{EditForm, Packed};
use crate::Violation;
use janggi_records::{Edit, Record};

/// In one message.
pub const MAX_EDITS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RecordUpdate {
    Whole(Packed),
    /// To the record as it was last sent.
    Edits(Vec<EditForm>),
}

/// The reader's copy, which each end keeps.
#[derive(Default)]
pub struct Feed(Option<Arc<Record>>);

impl Feed {
    pub fn record(&self) -> Option<&Arc<Record>> {
        self.0.as_ref()
    }

    /// What the reader lacks of this record, if anything.
    pub fn write(&mut self, record: &Arc<Record>) -> Option<RecordUpdate> {
        let edits = match self.0.replace(record.clone()) {
            Some(old) if old == *record => return None,
            Some(old) if old.start() == record.start() => difference(&old, record, MAX_EDITS),
            _ => None,
        };
        Some(match edits {
            Some(edits) => RecordUpdate::Edits(edits.iter().map(EditForm::from).collect()),
            None => RecordUpdate::Whole(Packed(record.clone())),
        })
    }

    /// A violation leaves the copy as it was.
    pub fn read(&mut self, content: RecordUpdate) -> Result<(), Violation> {
        self.0 = Some(match content {
            RecordUpdate::Whole(Packed(record)) => record,
            RecordUpdate::Edits(forms) if forms.len() > MAX_EDITS => {
                return Err(Violation::Oversized);
            }
            RecordUpdate::Edits(forms) => {
                let mut record = Record::clone(self.0.as_ref().ok_or(Violation::Unexpected)?);
                let edits: Vec<Edit> = forms.iter().map(Edit::from).collect();
                record.edit(&edits).map_err(|_| Violation::Illegal)?;
                Arc::new(record)
            }
        });
        Ok(())
    }
}
