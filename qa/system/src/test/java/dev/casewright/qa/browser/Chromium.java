package dev.casewright.qa.browser;

import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Hands one shared browser to the tests that take it: a Chromium on the PATH, or else one that Playwright fetches. */
final class Chromium implements ParameterResolver {
    private static final String MISSING =
            "There is no Chromium on the PATH, and Playwright could not fetch one, so the browser tests can't run.";

    private record Launched(Playwright playwright, Browser browser) implements AutoCloseable {
        @Override
        public void close() {
            if (playwright != null) {
                playwright.close();
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Browser.class;
    }

    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return launched(context).browser();
    }

    private static Launched launched(ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Launched.class, key -> launch(), Launched.class);
    }

    static void require(Browser browser) {
        if (browser == null && System.getenv("CI") != null) {
            throw new AssertionError(MISSING);
        }
        if (browser == null) {
            abort(MISSING);
        }
    }

    private static Launched launch() {
        Optional<Path> installed = onPath();
        if (installed.isEmpty() && !fetch()) {
            System.err.println("[browser] " + MISSING);
            return new Launched(null, null);
        }
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        var options = new BrowserType.LaunchOptions()
                .setArgs(List.of(
                        // With no graphics card, the browser would imitate one on the cores that the stack needs.
                        "--disable-gpu",
                        "--disable-software-rasterizer",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync"));
        installed.ifPresent(options::setExecutablePath);
        return new Launched(playwright, playwright.chromium().launch(options));
    }

    private static Optional<Path> onPath() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    // In a process of its own, since the installer exits when it is done.
    private static boolean fetch() {
        try {
            Process installer = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            CLI.class.getName(),
                            "install",
                            "--only-shell",
                            "chromium")
                    .redirectErrorStream(true)
                    .redirectOutput(new File("target/chromium-install.log"))
                    .start();
            boolean fetched = installer.waitFor(5, TimeUnit.MINUTES) && installer.exitValue() == 0;
            installer.destroy();
            return fetched;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
