//! The settings as JSON, each under its property's name, so that a new one needs no code here.

use gtk::glib::value::FromValue;
use gtk::glib::{EnumClass, EnumValue, Object, ParamFlags, ParamSpec, Value};
use gtk::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::storage;

/// A type that a setting may have.
struct Kind {
    value_type: gtk::glib::Type,
    read: fn(&Json) -> Option<Value>,
    write: fn(&Value) -> Option<Json>,
}

impl Kind {
    fn new<T>() -> Self
    where
        T: StaticType + ToValue + for<'a> FromValue<'a> + Serialize + DeserializeOwned,
    {
        Self {
            value_type: T::static_type(),
            read: |json| Some(T::deserialize(json).ok()?.to_value()),
            write: |value| serde_json::to_value(value.get::<T>().ok()?).ok(),
        }
    }

    fn of(property: &ParamSpec) -> Option<Self> {
        let kinds = [
            Self::new::<bool>(),
            Self::new::<i32>(),
            Self::new::<u32>(),
            Self::new::<f64>(),
            Self::new::<String>(),
            Self::new::<Vec<String>>(),
        ];
        kinds
            .into_iter()
            .find(|kind| kind.value_type == property.value_type())
    }
}

/// A saved value of the wrong type, or out of range, leaves its setting at the default.
pub fn apply(settings: &Object, saved: &storage::Settings) {
    // GLib's strings cannot hold a NUL.
    let has_nul = |json: &Json| json.to_string().contains("\\u0000");
    for property in settings.list_properties() {
        if let Some(json) = saved.get(property.name()).filter(|json| !has_nul(json))
            && let Some(value) = read(&property, json)
            && property.value_is_valid(&value)
        {
            settings.set_property_from_value(property.name(), &value);
        }
    }
}

/// A setting's name and its present value.
pub fn entry(settings: &Object, property: &ParamSpec) -> Option<(String, Json)> {
    let value = settings.property_value(property.name());
    let json = match EnumValue::from_value(&value) {
        Some((_, choice)) => choice.nick().into(),
        None => (Kind::of(property)?.write)(&value)?,
    };
    is_setting(property).then(|| (property.name().to_owned(), json))
}

/// A choice is saved as its word.
fn read(property: &ParamSpec, json: &Json) -> Option<Value> {
    match EnumClass::with_type(property.value_type()) {
        _ if !is_setting(property) => None,
        Some(choices) => choices.to_value_by_nick(json.as_str()?),
        None => (Kind::of(property)?.read)(json),
    }
}

fn is_setting(property: &ParamSpec) -> bool {
    property.flags().contains(ParamFlags::WRITABLE)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::gui::settings::Settings;

    #[test]
    fn a_bad_value_costs_only_its_own_setting() {
        let saved = json!({
            "window-width": -5, "window-height": "tall", "page": "a\0b", "unknown": 1, "window-maximized": true,
        });
        let (settings, usual): (Settings, Settings) = (Object::new(), Object::new());
        apply(settings.upcast_ref(), saved.as_object().unwrap());
        let others = |of: &Settings| (of.window_width(), of.window_height(), of.page());
        assert_eq!(
            (others(&settings), settings.window_maximized()),
            (others(&usual), true)
        );
    }
}
