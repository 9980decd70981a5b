//! Puts a WebAssembly module's similar functions side by side, where they compress better.
//! wasm-bindgen leaves them in order of size, which scatters the copies of each generic.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

/// The same module with its functions in order of their names, which it then leaves out.
pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut defined, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(functions) => defined = functions.count(),
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }
    let mut order = Vec::from_iter(0..defined);
    order.sort_by_key(|at| names.get(&(imported + at)));
    let mut new_indices = Vec::from_iter(0..imported + defined);
    for (new, old) in (imported..).zip(&order) {
        new_indices[(imported + old) as usize] = new;
    }
    let mut module = Module::new();
    Reordering { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let reordered = module.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

/// Without the hash that tells the copies of a generic apart.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(parts) = section.as_known() {
        for part in parts {
            if let Name::Function(functions) = part? {
                for function in functions {
                    let wasmparser::Naming { index, name } = function?;
                    names.push((
                        index,
                        name.rsplit_once("::h").map_or(name, |(path, _)| path),
                    ));
                }
            }
        }
    }
    Ok(names)
}

struct Reordering {
    /// The module's own functions, by their old places in its code.
    order: Vec<u32>,
    /// By old index. Imports come first, and stay.
    new_indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old as usize]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old as usize].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        module: &mut Module,
        section: CustomSectionReader,
    ) -> Result<(), Error> {
        match section.name() {
            "name" => Ok(()),
            _ => utils::parse_custom_section(self, module, section),
        }
    }
}
