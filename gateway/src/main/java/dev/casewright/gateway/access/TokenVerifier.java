package dev.casewright.gateway.access;

import io.quarkus.arc.Unremovable;
import io.quarkus.runtime.Startup;
import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipal;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.ParseException;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;

/** The one place where bearer tokens are verified, whoever issued them. Each issuer has its own keys and algorithms. */
@Startup
@Singleton
@Alternative
@Priority(1)
@Unremovable
final class TokenVerifier extends JWTCallerPrincipalFactory {
    private final JWTCallerPrincipalFactory standard = new DefaultJWTCallerPrincipalFactory();
    private final JWTAuthContextInfo own;
    private final Optional<OutsideIssuer> outside;

    TokenVerifier(OwnIssuer issuer, Config config) {
        this.own = issuer.expectations();
        this.outside = ProviderSettings.read(name -> config.getOptionalValue(name, String.class))
                .map(OutsideIssuer::new);
    }

    @Override
    public JWTCallerPrincipal parse(String token, JWTAuthContextInfo configured) throws ParseException {
        return outside.isPresent() && outside.get().isNamedBy(token)
                ? outside.get().verify(token)
                : standard.parse(token, own);
    }

    @PreDestroy
    void close() {
        outside.ifPresent(OutsideIssuer::close);
    }
}
