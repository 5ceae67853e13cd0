//! Reading stored JSON, whichever platform keeps it.

use serde::de::DeserializeOwned;

use super::platform::Storage;

impl Storage {
    /// `None` if there is no such text; an error if it is damaged or not `known`, as when newer.
    pub fn peek<T: DeserializeOwned>(
        &self,
        name: &str,
        known: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, ()> {
        let Some(text) = self.read(name).map_err(drop)? else { return Ok(None) };
        let value = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        value.ok().filter(known).map(Some).ok_or(())
    }

    /// Like `peek`, and sets an unreadable text aside so that nothing overwrites it.
    pub fn load<T: DeserializeOwned>(
        &self,
        name: &str,
        known: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, ()> {
        self.peek(name, known).inspect_err(|()| self.set_aside(name))
    }
}
