package dev.casewright.gateway.access;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * How to recognise the tokens of an OpenID Connect provider.
 *
 * @param keysUrl empty to find it by discovery
 * @param rolePrefix what stands before a role's name in the claim
 */
record ProviderSettings(
        String issuer, String audience, Optional<String> keysUrl, String rolesClaim, String rolePrefix) {
    private static final String ISSUER = "issuer";
    private static final String AUDIENCE = "audience";
    private static final String KEYS_URL = "jwks-url";
    private static final String ROLES_CLAIM = "roles-claim";
    private static final String ROLE_PREFIX = "role-prefix";
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

    /** Empty if no provider is configured. {@code config} looks up a property by its full name. */
    static Optional<ProviderSettings> read(Function<String, Optional<String>> config) {
        Function<String, Optional<String>> setting = name ->
                config.apply("casewright.oidc." + name).map(String::strip).filter(value -> !value.isEmpty());
        return List.of(ISSUER, AUDIENCE, KEYS_URL, ROLES_CLAIM, ROLE_PREFIX).stream()
                .filter(name -> setting.apply(name).isPresent())
                .findFirst()
                .map(given -> new ProviderSettings(
                        safeUrl(ISSUER, setting.apply(ISSUER).orElseThrow(() -> missing(ISSUER, given))),
                        setting.apply(AUDIENCE).orElseThrow(() -> missing(AUDIENCE, given)),
                        setting.apply(KEYS_URL).map(url -> safeUrl(KEYS_URL, url)),
                        setting.apply(ROLES_CLAIM).orElse("groups"),
                        setting.apply(ROLE_PREFIX).orElse("")));
    }

    /** Whoever could change keys on their way here could sign any token. */
    static boolean isSafe(String url) {
        try {
            URI uri = new URI(url);
            return uri.getHost() != null
                    && ("https".equals(uri.getScheme())
                            || ("http".equals(uri.getScheme())
                                    && LOOPBACK.matcher(uri.getHost()).matches()));
        } catch (URISyntaxException e) {
            return false;
        }
    }

    private static String safeUrl(String name, String url) {
        if (!isSafe(url)) {
            throw new ConfigurationException(variable(name) + " must be an https URL, or an http URL on loopback");
        }
        return url;
    }

    private static ConfigurationException missing(String name, String given) {
        return new ConfigurationException(variable(given) + " is set, so " + variable(name) + " must be set too");
    }

    private static String variable(String name) {
        return "CASEWRIGHT_OIDC_" + name.replace('-', '_').toUpperCase(Locale.ROOT);
    }
}
