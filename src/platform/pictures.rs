//! A picture, an animation or a sheet. The platform makes it away from the frames, and keeps it
//! until the next. So it is at hand during the tap that copies or shares it, as browsers demand.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use janggi_picture::Job;

/// Takes the place of the one before. With no job, that one is only forgotten.
#[derive(Message)]
pub struct MakePicture(pub Option<Job>);

/// What has happened to the latest one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PictureState {
    #[default]
    Making,
    NotMade,
    Ready,
    Copied,
    NotCopied,
    Saved,
    /// A page is not told whether a download was kept.
    Downloading,
    NotShared,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    /// A PNG as an image, and an SVG as text.
    Clipboard,
    File,
    Share,
}
