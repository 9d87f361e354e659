// Written by release/rust_api.py.

mod Error {
    fn traits_0(
        a: ninefold_vision::Error,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Picture {
    const _: usize = <ninefold_vision::Picture>::FILE_LIMIT;
    fn decode(a: &[u8]) -> Result<ninefold_vision::Picture, ninefold_vision::Error> {
        <ninefold_vision::Picture>::decode(a)
    }
    fn from_rgba(
        a: usize,
        b: usize,
        c: &[u8],
    ) -> Result<ninefold_vision::Picture, ninefold_vision::Error> {
        <ninefold_vision::Picture>::from_rgba(a, b, c)
    }
    fn scan(a: &ninefold_vision::Picture) -> Result<ninefold_vision::Scan, ninefold_vision::Error> {
        <ninefold_vision::Picture>::scan(a)
    }
    fn scan_within(
        a: &ninefold_vision::Picture,
        b: [[f32; 2]; 4],
    ) -> Result<ninefold_vision::Scan, ninefold_vision::Error> {
        <ninefold_vision::Picture>::scan_within(a, b)
    }
    fn straightened(a: &ninefold_vision::Picture, b: &ninefold_vision::Scan, c: usize) -> Vec<u8> {
        <ninefold_vision::Picture>::straightened(a, b, c)
    }
    fn traits_0(
        a: ninefold_vision::Picture,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Scan {
    fn puzzle<'this>(a: &'this ninefold_vision::Scan) -> &'this ninefold::Puzzle {
        <ninefold_vision::Scan>::puzzle(a)
    }
    fn confidence<'this>(a: &'this ninefold_vision::Scan) -> &'this [f32] {
        <ninefold_vision::Scan>::confidence(a)
    }
    fn doubtful(a: &ninefold_vision::Scan) -> Vec<usize> {
        <ninefold_vision::Scan>::doubtful(a)
    }
    fn changed(a: &ninefold_vision::Scan) -> Vec<usize> {
        <ninefold_vision::Scan>::changed(a)
    }
    fn corners(a: &ninefold_vision::Scan) -> [[f32; 2]; 4] {
        <ninefold_vision::Scan>::corners(a)
    }
    fn notes(a: &ninefold_vision::Scan) -> Vec<String> {
        <ninefold_vision::Scan>::notes(a)
    }
    fn traits_0(
        a: ninefold_vision::Scan,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}
