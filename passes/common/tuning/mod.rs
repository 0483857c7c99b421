//! Steps that make a whole kernel shorter, and leave its values as they are.
