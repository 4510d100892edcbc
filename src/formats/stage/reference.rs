//! Names a stage, wherever it is kept.

use std::path::{Path, PathBuf};

use super::{BUILT_IN, BuiltIn, StageError};
use crate::game::Stage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StageRef {
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

impl StageRef {
    /// A built-in stage's id wins over a file of the same name, which `./` reaches.
    pub fn named(name: &Path) -> Self {
        let built_in = BUILT_IN.iter().find(|built_in| name.as_os_str() == built_in.id);
        built_in.map_or_else(|| Self::File(name.to_owned()), Self::BuiltIn)
    }

    pub fn id(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.id.to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Self::BuiltIn(built_in) = self { Some(built_in) } else { None }
    }

    pub fn load(&self) -> Result<Stage, StageError> {
        match self {
            Self::BuiltIn(built_in) => Ok(built_in.stage()),
            Self::File(path) if !path.exists() && path.extension().is_none() => {
                let firsts: Vec<&str> =
                    BUILT_IN.chunk_by(|a, b| a.course == b.course).map(|course| course[0].id).collect();
                let message =
                    format!("there is no such stage or file; built-in ids are {} and so on", firsts.join(", "));
                Err(StageError::in_file(&self.id(), &message))
            }
            Self::File(path) => super::load(path),
        }
    }
}
