//! Pages as PDF.

#[cfg(feature = "publish")]
mod embedded;
mod file;
#[cfg(not(feature = "publish"))]
mod helvetica;
mod paint;

#[cfg(feature = "publish")]
use embedded as fonts;
use file::{File, font_name};
#[cfg(not(feature = "publish"))]
use helvetica as fonts;
use paint::Painter;
use pdf_writer::types::PageMode;
use pdf_writer::writers::Resources;
use pdf_writer::{Finish, Name, Rect, Ref, TextStr};

use super::edition::CAN_PUBLISH;
use super::font::Typesetter;
use super::page::{Bookmark, Document};

pub fn write(document: Document<'_>, setter: &Typesetter) -> Vec<u8> {
    let Document { width, height, title, author, bookmarks, pages } = document;
    let mut file = File::new();
    let [catalog, tree, info, resources] = [(); 4].map(|()| file.new_id());
    let mut painter = Painter { setter, fonts: fonts::Fonts::default(), height };
    let mut ids = Vec::new();
    for page in pages {
        let (id, stream, sheet) =
            (file.new_id(), file.new_id(), Rect::new(0.0, 0.0, width, height));
        file.stream(stream, &painter.page(&page));
        let mut page = file.pdf.page(id);
        page.parent(tree).media_box(sheet).trim_box(sheet).contents(stream);
        page.pair(Name(b"Resources"), resources);
        ids.push(id);
    }
    let declared = painter.fonts.declare(&mut file, &setter.stock);
    let mut resources = file.pdf.indirect(resources).start::<Resources<'_>>();
    let mut fonts = resources.fonts();
    for (face, id) in declared {
        fonts.pair(Name(font_name(face).as_bytes()), id);
    }
    fonts.finish();
    resources.finish();

    let mut info = file.pdf.document_info(info);
    info.creator(TextStr("Ninefold"));
    for (key, text) in [(Name(b"Title"), title), (Name(b"Author"), author)] {
        if !text.is_empty() {
            info.pair(key, TextStr(text));
        }
    }
    info.finish();

    let has_outline = CAN_PUBLISH && !bookmarks.is_empty();
    let outline = has_outline.then(|| outline(&mut file, &bookmarks, &ids));
    file.pdf.pages(tree).count(ids.len() as i32).kids(ids);
    let mut catalog = file.pdf.catalog(catalog);
    catalog.pages(tree);
    if let Some(outline) = outline {
        catalog.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    catalog.finish();
    file.pdf.finish()
}

fn outline(file: &mut File, bookmarks: &[Bookmark], pages: &[Ref]) -> Ref {
    let root = file.new_id();
    let ids = Vec::from_iter(bookmarks.iter().map(|_| file.new_id()));
    for (place, bookmark) in bookmarks.iter().enumerate() {
        let mut item = file.pdf.outline_item(ids[place]);
        item.title(TextStr(&bookmark.name)).parent(root);
        if let Some(&previous) = ids[..place].last() {
            item.prev(previous);
        }
        if let Some(&next) = ids.get(place + 1) {
            item.next(next);
        }
        item.dest().page(pages[bookmark.page]).fit();
    }
    file.pdf.outline(root).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
    root
}
