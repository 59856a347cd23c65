package dev.casewright.booklet;

import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** A size of sheet. */
public enum Paper {
    A4(PDRectangle.A4),
    LETTER(PDRectangle.LETTER);

    static final double MARGIN = 56;

    private final float width;
    private final float height;

    Paper(PDRectangle sheet) {
        width = sheet.getWidth();
        height = sheet.getHeight();
    }

    PDRectangle sheet() {
        return new PDRectangle(width, height);
    }

    double textWidth() {
        return width - 2 * MARGIN;
    }

    double textHeight() {
        return height - 2 * MARGIN;
    }
}
