//! A message of any shape that is still to be sent. It need not be one that IR can spell.

use crate::decode::message::Message;
use crate::ir::{Type, Value};
use crate::target::intrinsics::{Intrinsic, Role};
use crate::target::legality::MessageForm;
use crate::target::lsc;
use crate::target::shapes::Shape;

#[derive(Clone, Copy)]
pub struct Wide {
    pub intrinsic: &'static Intrinsic,
    pub shape: Shape,
    /// The element type of the data; a prefetch has none.
    pub element: Option<Type>,
    operands: [Option<Value>; Role::COUNT],
}

impl Wide {
    pub fn new(intrinsic: &'static Intrinsic, shape: Shape, element: Option<Type>) -> Wide {
        Wide { intrinsic, shape, element, operands: [None; Role::COUNT] }
    }

    pub fn of(message: &Message) -> Wide {
        let mut wide = Wide::new(message.intrinsic, message.shape, message.data.map(Type::scalar));
        for (&role, value) in message.intrinsic.operands.iter().zip(message.call.arguments()) {
            wide.operands[role as usize] = Some(value);
        }
        wide
    }

    pub fn get(&self, role: Role) -> Option<Value> {
        self.operands[role as usize]
    }

    pub fn constant(&self, role: Role) -> Option<u64> {
        self.get(role)?.as_unsigned()
    }

    pub fn with(mut self, role: Role, value: impl Into<Option<Value>>) -> Wide {
        self.operands[role as usize] = value.into();
        self
    }

    /// The form that decides its pieces; each piece mends its own operands.
    pub fn form(&self) -> MessageForm {
        MessageForm {
            channels: self.constant(Role::Channels),

            is_high_half: self.constant(Role::DataSize) == Some(lsc::HIGH_HALF),
            ..MessageForm::plain(self.intrinsic, self.shape)
        }
    }

    /// The type of the data, as a vector.
    pub fn data(&self) -> Option<Type> {
        self.element.map(|element| element.vector(self.shape.lanes * self.shape.rows))
    }
}
