package dev.casewright.booklet;

import dev.casewright.input.BadInputException;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Face;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** A PDF of puzzles of any kinds: add the chapters, then write it once. The same chapters give the same bytes. */
public final class Booklet implements AutoCloseable {
    public static final int MAX_PUZZLES = 500;
    public static final int MAX_PAGES = 5_000;

    private final PDDocument document = new PDDocument();
    private final Map<Part, Galley> galleys = new EnumMap<>(Part.class);
    private final List<Entry> entries = new ArrayList<>();
    private final String title;
    private final Paper paper;
    private final Fonts fonts;
    private final Typesetter typesetter;

    /** {@code spareFont} is a TrueType file for the characters that the booklet's own fonts lack. */
    public Booklet(String title, Paper paper, @Nullable Path spareFont) {
        this.title = title;
        this.paper = paper;
        fonts = new Fonts(document, spareFont);
        typesetter = new Typesetter(fonts, paper);
    }

    /** Such as {@code U+4E2D}, which a page shows in angle brackets in place of a character that it can't set. */
    public static String code(int character) {
        return String.format(Locale.ROOT, "U+%04X", character);
    }

    /** The characters of the booklet's title that can't be set. */
    public SortedSet<Integer> lackingInTitle() {
        return new TreeSet<>(fonts.lacking(title, Face.BOLD).boxed().toList());
    }

    /**
     * Sets the next puzzle. Past a limit it raises {@code BadInputException}, and the booklet is of no more use.
     *
     * @return the characters that can't be set
     */
    public SortedSet<Integer> add(Chapter chapter) {
        if (entries.size() == MAX_PUZZLES) {
            throw new BadInputException("", "a booklet holds at most " + MAX_PUZZLES + " puzzles");
        }
        Entry entry = new Entry(entries.size() + 1, chapter.title(), chapter.grade(), new EnumMap<>(Part.class));
        SortedSet<Integer> lacking = new TreeSet<>();
        for (Part part : Part.values()) {
            if (part == Part.PUZZLES || !part.of(chapter).isEmpty()) {
                List<Strip> strips = new ArrayList<>();
                Galley galley = begin(part, entry, strips);
                strips.addAll(typesetter.set(part.of(chapter)));
                entry.spans()
                        .put(
                                part,
                                new Entry.Span(
                                        galley.add(strips), galley.pages().size() - 1));
                strips.forEach(strip -> note(strip, lacking));
            }
        }
        entries.add(entry);
        if (galleys.values().stream().mapToInt(galley -> galley.pages().size()).sum() > MAX_PAGES) {
            throw new BadInputException("", "a booklet holds at most " + MAX_PAGES + " pages after its contents");
        }
        return lacking;
    }

    /** Returns the number of pages. */
    public int write(OutputStream out) throws IOException {
        new Binder(title, paper, typesetter, entries, galleys).bind(document, fonts);
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Casewright");
        // Left alone, the id would come from the clock.
        document.setDocumentId(
                (long) entries.stream().map(Entry::title).toList().hashCode());
        document.save(out);
        return document.getNumberOfPages();
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    /** Puzzles begin on new pages, and at the back they follow one another. */
    private Galley begin(Part part, Entry entry, List<Strip> strips) {
        Galley galley = galleys.computeIfAbsent(part, unused -> new Galley(paper));
        if (part == Part.PUZZLES) {
            galley.newPage();
            strips.addAll(typesetter.title(entry.heading(), entry.grade().isEmpty() ? "" : "Grade: " + entry.grade()));
            return galley;
        }
        if (galley.pages().isEmpty()) {
            galley.newPage();
            strips.addAll(typesetter.title(part.title, part.caption));
        }
        strips.addAll(typesetter.entry(entry.heading()));
        return galley;
    }

    private void note(Strip strip, Set<Integer> lacking) {
        for (Shape shape : strip.shapes()) {
            if (shape instanceof Shape.Label label) {
                fonts.lacking(label.text(), label.type().face()).forEach(lacking::add);
            }
        }
    }
}
