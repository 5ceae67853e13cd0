//! The system's notifications.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::platform::{Notification, Push};

pub fn plugin(app: &mut App) {
    app.insert_resource(Push::Needless).add_systems(Last, show);
}

fn show(
    mut notifications: MessageReader<Notification>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    for Notification(title, body) in notifications.read().filter(|_| !window.focused) {
        let mut notification = notify_rust::Notification::new();
        // The friend's name is in the title, which no desktop reads as markup.
        notification.appname("Janggi").icon("janggi").summary(title).body(body);
        // The desktop may be slow to answer, or have no notifications.
        std::thread::spawn(move || drop(notification.show()));
    }
}
