//! Shared by the engine's tests and the server's.

/// A position for two, from each seat's holes.
pub fn cells(first: &[usize], second: &[usize]) -> String {
    let mut cells = ['.'; sternhalma::rules::Hole::COUNT];
    second.iter().for_each(|&id| cells[id] = '1');
    first.iter().for_each(|&id| cells[id] = '0');
    cells.iter().collect()
}
