package dev.casewright.booklet;

import dev.casewright.input.BadInputException;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Lettering;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** The fonts of one document. Each character is set in the first that has it, or else as its code: {@code <U+4E2D>}. */
final class Fonts {
    private static final int MAX_MEGABYTES = 64;
    private static final String SOFT_HYPHEN = "\u00AD";

    private final Map<Face, List<Font>> choices = new EnumMap<>(Face.class);

    Fonts(PDDocument document, @Nullable Path spare) {
        Font serif = shipped(document, "DejaVuSerifCondensed.ttf");
        Font sans = shipped(document, "DejaVuSansCondensed.ttf");
        Font bold = shipped(document, "DejaVuSansCondensed-Bold.ttf");
        choices.put(Face.SERIF, new ArrayList<>(List.of(serif, sans)));
        choices.put(Face.SANS, new ArrayList<>(List.of(sans, serif)));
        choices.put(Face.BOLD, new ArrayList<>(List.of(bold, sans, serif)));
        if (spare != null) {
            Font last = supplied(document, spare);
            choices.values().forEach(fonts -> fonts.add(last));
        }
    }

    /** Neighbouring characters of one font. */
    record Run(PDType0Font font, StringBuilder text) {}

    List<Run> runs(String text, Face face) {
        List<Run> runs = new ArrayList<>();
        printed(text, face).forEach(character -> {
            PDType0Font font = Objects.requireNonNull(fontOf(character, face)).embedded();
            if (runs.isEmpty() || !runs.get(runs.size() - 1).font().equals(font)) {
                runs.add(new Run(font, new StringBuilder()));
            }
            runs.get(runs.size() - 1).text().appendCodePoint(character);
        });
        return runs;
    }

    double width(String text, Lettering type) {
        return type.size()
                * printed(text, type.face())
                        .mapToDouble(character -> Objects.requireNonNull(fontOf(character, type.face()))
                                .advance(character))
                        .sum();
    }

    /** The characters that will be set as their codes. */
    IntStream lacking(String text, Face face) {
        return characters(text).filter(character -> fontOf(character, face) == null);
    }

    private IntStream printed(String text, Face face) {
        return characters(text)
                .flatMap(character -> fontOf(character, face) == null
                        ? ("<" + Booklet.code(character) + ">").chars()
                        : IntStream.of(character));
    }

    // A soft hyphen shows only where a word is broken at it, and none is.
    private static IntStream characters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace(SOFT_HYPHEN, "")
                .codePoints()
                .map(character -> Character.isWhitespace(character) ? ' ' : character);
    }

    private @Nullable Font fontOf(int character, Face face) {
        byte direction = Character.getDirectionality(character);
        // PDFBox sets everything from left to right, so these would come out backwards.
        if (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                || Character.isISOControl(character)) {
            return null;
        }
        for (Font font : Objects.requireNonNull(choices.get(face))) {
            if (font.glyphs().getGlyphId(character) != 0) {
                return font;
            }
        }
        return null;
    }

    private static Font shipped(PDDocument document, String name) {
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(name), name)) {
            return Font.read(document, in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Font supplied(PDDocument document, Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("", "there is no font file " + file);
        }
        if (file.toFile().length() > MAX_MEGABYTES << 20) {
            throw new BadInputException("", "the font " + file + " is larger than " + MAX_MEGABYTES + " MiB");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Font.read(document, in);
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(
                    "", "can't use " + file + ", which must be a TrueType font (.ttf): " + e.getMessage());
        }
    }

    private record Font(PDType0Font embedded, TrueTypeFont outlines, CmapLookup glyphs) {
        static Font read(PDDocument document, InputStream in) throws IOException {
            TrueTypeFont outlines = new TTFParser().parse(new RandomAccessReadBuffer(in));
            // Ligatures would make a line's width differ from the sum of its characters'.
            outlines.setEnableGsub(false);
            return new Font(PDType0Font.load(document, outlines, true), outlines, outlines.getUnicodeCmapLookup());
        }

        /** As a share of the type's size. */
        double advance(int character) {
            try {
                return outlines.getAdvanceWidth(glyphs.getGlyphId(character)) / (double) outlines.getUnitsPerEm();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
