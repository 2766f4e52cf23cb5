//! The keys that every resource has, and how its name, parent and id move together.

use std::hash::{Hash, Hasher};

use crate::id::Placement;
use crate::reflect::{Field, FieldInfo, Value, no_field};
use crate::{ResourceId, SystemData};

#[derive(Clone, Default, PartialEq)]
pub struct Envelope {
    id: Option<ResourceId>,
    name: Option<String>,
    pub(crate) resource_type: Option<String>,
    pub(crate) etag: Option<String>,
    pub(crate) system_data: Option<Box<SystemData>>,
    /// A parent that no id could be made from: it is of the wrong type, or the name won't do.
    pub(crate) stray_parent: Option<Box<ResourceId>>,
}

macro_rules! row {
    ($name:literal, $rust_name:literal, $ty:ty, $marks:ident) => {
        FieldInfo {
            name: $name,
            quoted: concat!('"', $name, "\":"),
            rust_name: $rust_name,
            shape: <$ty>::__ARM_SHAPE,
            marks: FieldInfo::$marks,
            details: &[],
        }
    };
}

impl Envelope {
    pub const EMPTY: Self = Self {
        id: None,
        name: None,
        resource_type: None,
        etag: None,
        system_data: None,
        stray_parent: None,
    };

    pub const ID: FieldInfo = row!("id", "id", ResourceId, ENVELOPE);
    pub const NAME: FieldInfo = row!("name", "name", String, ENVELOPE);
    pub const TYPE: FieldInfo = row!("type", "type", String, READ_ONLY_ENVELOPE);
    pub const ETAG: FieldInfo = row!("etag", "etag", String, READ_ONLY_ENVELOPE);
    pub const SYSTEM_DATA: FieldInfo =
        row!("systemData", "system_data", SystemData, READ_ONLY_ENVELOPE);

    pub fn field(&self, index: usize) -> &dyn Value {
        match index {
            0 => &self.id,
            1 => &self.name,
            2 => &self.resource_type,
            3 => &self.etag,
            4 => &self.system_data,
            _ => no_field(),
        }
    }

    pub fn field_mut(&mut self, index: usize) -> &mut dyn Value {
        match index {
            0 => &mut self.id,
            1 => &mut self.name,
            2 => &mut self.resource_type,
            3 => &mut self.etag,
            4 => &mut self.system_data,
            _ => no_field(),
        }
    }

    /// The id as it was read, well formed or not.
    pub(crate) fn raw_id(&self) -> Option<&ResourceId> {
        self.id.as_ref()
    }

    pub(crate) fn id(&self) -> Option<&ResourceId> {
        self.id.as_ref().filter(|id| id.is_well_formed())
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref().or_else(|| self.own_name())
    }

    /// The name that its URL has. In some replies `name` is longer: `parent/child`.
    pub fn own_name(&self) -> Option<&str> {
        self.id().map(ResourceId::name).or(self.name.as_deref())
    }

    pub(crate) fn parent(&self) -> Option<ResourceId> {
        self.stray_parent.as_deref().cloned().or_else(|| self.id()?.parent())
    }

    pub(crate) fn set_name(&mut self, placement: Placement<'_>, name: String) {
        let parent =
            self.parent().or_else(|| placement.is_tenant_only().then_some(ResourceId::TENANT));
        self.move_to(placement, parent, &name);
        self.name = Some(name);
    }

    pub(crate) fn set_parent(&mut self, placement: Placement<'_>, parent: ResourceId) {
        self.name = self.own_name().map(str::to_owned);
        self.move_to(placement, Some(parent), &self.name.clone().unwrap_or_default());
    }

    fn move_to(&mut self, placement: Placement<'_>, parent: Option<ResourceId>, name: &str) {
        self.id = parent.as_ref().and_then(|parent| placement.id(parent, name).ok());
        self.stray_parent = parent.filter(|_| self.id.is_none()).map(Box::new);
    }
}

// For a user's further derives.
impl Eq for Envelope {}

impl Hash for Envelope {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.id, &self.name).hash(state);
    }
}
