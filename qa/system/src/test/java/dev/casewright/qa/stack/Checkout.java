package dev.casewright.qa.stack;

import java.nio.file.Path;

/** The source tree under test. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("casewright.checkout", "../.."))
            .toAbsolutePath()
            .normalize();

    private Checkout() {}
}
