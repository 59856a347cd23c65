package dev.casewright.booklet;

import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Point;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.util.Matrix;

/** Adds a page to a document, and draws on it. A PDF's y grows upwards, so each is negated. */
final class Painter implements AutoCloseable {
    /** How far along its tangents the control points of a quarter circle lie. */
    private static final double KAPPA = 0.5523;

    private final Fonts fonts;
    private final PDPageContentStream out;
    private final double ceiling;

    Painter(PDDocument document, Paper paper, Fonts fonts) throws IOException {
        this.fonts = fonts;
        PDPage page = new PDPage(paper.sheet());
        document.addPage(page);
        out = new PDPageContentStream(document, page);
        ceiling = Paper.MARGIN + paper.textHeight();
    }

    void paint(Strip strip, double top) throws IOException {
        if (strip.shapes().isEmpty()) {
            return;
        }
        float scale = (float) strip.scale();
        out.saveGraphicsState();
        out.transform(new Matrix(scale, 0, 0, scale, (float) (Paper.MARGIN + strip.indent()), (float) (ceiling - top)));
        for (Shape shape : strip.shapes()) {
            if (shape instanceof Shape.Polygon polygon) {
                polygon(polygon);
            } else if (shape instanceof Shape.Circle circle) {
                circle(circle);
            } else {
                label((Shape.Label) shape);
            }
        }
        out.restoreGraphicsState();
    }

    private void polygon(Shape.Polygon polygon) throws IOException {
        dip(polygon.ink());
        Point first = polygon.corners().get(0);
        out.moveTo((float) first.x(), (float) -first.y());
        for (Point corner : polygon.corners().subList(1, polygon.corners().size())) {
            out.lineTo((float) corner.x(), (float) -corner.y());
        }
        if (polygon.corners().size() > 2) {
            out.closePath();
        }
        finish(polygon.ink());
    }

    private void circle(Shape.Circle circle) throws IOException {
        dip(circle.ink());
        double x = circle.centre().x();
        double y = -circle.centre().y();
        double dx = circle.radius();
        double dy = 0;
        out.moveTo((float) (x + dx), (float) y);
        for (int quarter = 0; quarter < 4; quarter++) {
            double nextX = -dy;
            double nextY = dx;
            out.curveTo(
                    (float) (x + dx + KAPPA * nextX),
                    (float) (y + dy + KAPPA * nextY),
                    (float) (x + nextX + KAPPA * dx),
                    (float) (y + nextY + KAPPA * dy),
                    (float) (x + nextX),
                    (float) (y + nextY));
            dx = nextX;
            dy = nextY;
        }
        out.closePath();
        finish(circle.ink());
    }

    private void label(Shape.Label label) throws IOException {
        double natural = fonts.width(label.text(), label.type());
        double shrink = natural > label.room() ? label.room() / natural : 1;
        double before = natural
                * shrink
                * switch (label.anchor()) {
                    case START -> 0;
                    case MIDDLE -> 0.5;
                    case END -> 1;
                };
        Matrix place = Matrix.getRotateInstance(
                label.upwards() ? Math.PI / 2 : 0, (float) label.at().x(), (float)
                        -label.at().y());
        place.translate((float) -before, 0);
        out.setNonStrokingColor(colour(label.type().colour()));
        out.beginText();
        out.setTextMatrix(place);
        for (Fonts.Run run : fonts.runs(label.text(), label.type().face())) {
            out.setFont(run.font(), (float) (label.type().size() * shrink));
            out.showText(run.text().toString());
        }
        out.endText();
    }

    private void dip(Ink ink) throws IOException {
        if (ink.fill() != null) {
            out.setNonStrokingColor(colour(ink.fill()));
        }
        if (ink.stroke() != null) {
            out.setStrokingColor(colour(ink.stroke()));
            out.setLineWidth((float) ink.weight());
        }
    }

    private void finish(Ink ink) throws IOException {
        if (ink.stroke() == null) {
            out.fill();
        } else if (ink.fill() == null) {
            out.stroke();
        } else {
            out.fillAndStroke();
        }
    }

    /** Greys are given as such, so that a press prints them with black ink alone. */
    private static PDColor colour(Colour colour) {
        int red = (colour.rgb() >> 16) & 0xFF;
        int green = (colour.rgb() >> 8) & 0xFF;
        int blue = colour.rgb() & 0xFF;
        return red == green && green == blue
                ? new PDColor(new float[] {red / 255f}, PDDeviceGray.INSTANCE)
                : new PDColor(new float[] {red / 255f, green / 255f, blue / 255f}, PDDeviceRGB.INSTANCE);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
