package dev.casewright.booklet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookletTest {
    @Test
    void theContentsAndFootersGiveTruePageNumbersWhenTheContentsRunOn() throws IOException {
        List<Chapter> chapters = IntStream.rangeClosed(1, 45)
                .mapToObj(n -> new Chapter(
                        "Title" + n,
                        "easy",
                        prose("question" + n + ".\n" + "more\n".repeat(n % 10 == 0 ? 70 : 0)),
                        List.of(),
                        prose("hint" + n + "."),
                        prose("answer" + n + ".")))
                .toList();
        List<String> pages = pages(written(Paper.A4, chapters));

        assertThat(pages.subList(0, 2)).allMatch(page -> page.contains("No. Puzzle Grade Page Hints Solution"));
        for (int n = 1; n <= chapters.size(); n++) {
            Matcher row =
                    Pattern.compile("Title" + n + " easy (\\d+) (\\d+) (\\d+)").matcher(pages.get(0) + pages.get(1));
            assertThat(row.find()).isTrue();
            assertThat(pages.get(Integer.parseInt(row.group(1)) - 1))
                    .contains("question" + n + ".")
                    .contains("Puzzle " + n + " " + row.group(1) + " Hints: page " + row.group(2))
                    .contains("Solution: page " + row.group(3));
            assertThat(pages.get(Integer.parseInt(row.group(2)) - 1))
                    .contains("hint" + n + ".")
                    .doesNotContain("answer");
            assertThat(pages.get(Integer.parseInt(row.group(3)) - 1))
                    .contains("answer" + n + ".")
                    .doesNotContain("hint");
        }
        assertThat(pages).noneMatch(page -> page.contains("Sealed"));
    }

    @ParameterizedTest
    @CsvSource({"A4, 595, 841", "LETTER, 612, 792"})
    void nothingIsLostOrLeavesTheMarginsHoweverLongOrWide(Paper paper, int width, int height) throws IOException {
        String word = "Ж".repeat(200);
        List<Block> blocks = List.of(
                new Block.Heading(word),
                new Block.Item("[1]", word + " " + word, true),
                new Block.Together(prose((word + " ").repeat(20))),
                new Block.Table(Block.Table.Style.LIST, List.of(List.of(word, word.repeat(20)), List.of("short"))),
                new Block.Table(
                        Block.Table.Style.HEADED,
                        List.of(IntStream.range(0, 12)
                                .mapToObj(i -> i == 0 ? "first" : word)
                                .toList())));
        List<TextPosition> letters = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(written(paper, List.of(chapter(blocks))))) {
            assertThat((int) document.getPage(1).getMediaBox().getWidth()).isEqualTo(width);
            assertThat((int) document.getPage(1).getMediaBox().getHeight()).isEqualTo(height);
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    if (letter.getUnicode().equals("Ж")) {
                        letters.add(letter);
                    }
                }
            }.getText(document);
        }
        assertThat(letters)
                .hasSize(200 * (1 + 2 + 20 + 21 + 11))
                .allMatch(letter -> letter.getX() > 55 && letter.getEndX() < width - 55)
                .allMatch(letter -> letter.getY() > 56 && letter.getY() < height - 55)
                .allMatch(letter -> letter.getFontSize() >= 9);
    }

    @Test
    void aCharacterThatCannotBeSetIsReportedAndShownAsItsCode() throws IOException {
        try (Booklet booklet = new Booklet("Rätsel 中", Paper.A4, null)) {
            assertThat(booklet.lackingInTitle()).containsExactly(0x4E2D);
            assertThat(booklet.add(chapter(prose("Zoe\u0308\tNguyễn Ψαρράς Достоевский ♥ 山 ש \u0007 \uD800"))))
                    .containsExactly(7, 0x5E9, 0x5C71, 0xD800);
            assertThat(pages(bytes(booklet)).get(1))
                    .contains("Zoë Nguyễn Ψαρράς Достоевский ♥ <U+5C71> <U+05E9> <U+0007> <U+D800>");
        }
    }

    @Test
    void aSpareFontFillsGapsAndAFileThatIsNoFontIsRefused(@TempDir Path folder) throws IOException {
        Path font = folder.resolve("spare.ttf");
        try (InputStream in =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            Files.copy(in, font);
        }
        try (Booklet plain = new Booklet("T", Paper.A4, null);
                Booklet helped = new Booklet("T", Paper.A4, font)) {
            assertThat(plain.add(chapter(prose("ᵬ")))).hasSize(1);
            assertThat(helped.add(chapter(prose("ᵬ")))).isEmpty();
            assertThat(pages(bytes(helped)).get(1)).contains("ᵬ");
        }
        Files.writeString(font, "not a font");
        assertThatThrownBy(() -> new Booklet("T", Paper.A4, font))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("must be a TrueType font");
    }

    @Test
    void aFigureIsShrunkToThePageAndDrawnInColour() throws IOException {
        Block figure = new Block.Figure(
                2_000,
                1_000,
                List.of(
                        new Shape.Circle(new Point(500, 500), 500, Ink.solid(new Colour(0xFF0000))),
                        new Shape.Polygon(
                                List.of(new Point(1_000, 0), new Point(2_000, 0), new Point(1_500, 1_000)),
                                Ink.solid(new Colour(0x0000FF)))));
        try (PDDocument document = Loader.loadPDF(written(Paper.LETTER, List.of(chapter(List.of(figure)))))) {
            BufferedImage page = new PDFRenderer(document).renderImage(1);
            // Letter's text is 500 points wide, so each shape is 250 across.
            assertThat(area(page, 0xFF0000, page.getHeight())).isBetween(48_000L, 49_500L);
            assertThat(area(page, 0x0000FF, page.getHeight())).isBetween(30_300L, 31_600L);
            assertThat(area(page, 0x0000FF, 240)).as("the triangle points down").isGreaterThan(20_000L);
        }
    }

    @Test
    void theSameChaptersGiveTheSameBytes() throws IOException {
        List<Chapter> chapters = List.of(chapter(prose("Once more.")));
        assertThat(written(Paper.A4, chapters)).isEqualTo(written(Paper.A4, chapters));
    }

    @Test
    void puzzlesAndPagesHaveLimits() throws IOException {
        try (Booklet many = new Booklet("T", Paper.A4, null);
                Booklet thick = new Booklet("T", Paper.A4, null)) {
            Collections.nCopies(Booklet.MAX_PUZZLES, chapter(List.of())).forEach(many::add);
            assertThatThrownBy(() -> many.add(chapter(List.of()))).hasMessageContaining("at most 500 puzzles");
            List<Block> plates = Collections.nCopies(Booklet.MAX_PAGES + 1, new Block.Figure(10, 600, List.of()));
            assertThatThrownBy(() -> thick.add(chapter(plates))).hasMessageContaining("at most 5000 pages");
        }
    }

    private static long area(BufferedImage image, int rgb, int rows) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), rows, null, 0, image.getWidth()))
                .filter(pixel -> (pixel & 0xFFFFFF) == rgb)
                .count();
    }

    private static List<Block> prose(String text) {
        return List.of(new Block.Paragraph(text));
    }

    private static Chapter chapter(List<Block> question) {
        return new Chapter("Title", "easy", question, List.of(), List.of(), List.of());
    }

    private static byte[] written(Paper paper, List<Chapter> chapters) throws IOException {
        try (Booklet booklet = new Booklet("Puzzles", paper, null)) {
            chapters.forEach(chapter -> assertThat(booklet.add(chapter)).isEmpty());
            return bytes(booklet);
        }
    }

    private static byte[] bytes(Booklet booklet) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        booklet.write(out);
        return out.toByteArray();
    }

    private static List<String> pages(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setPageEnd("\f");
            return List.of(stripper.getText(document).split("\f"));
        }
    }
}
