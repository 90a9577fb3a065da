package shop;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

public @interface Keep {
    String value() default "";

    @Retention(RetentionPolicy.RUNTIME)
    @interface Json {}
}
