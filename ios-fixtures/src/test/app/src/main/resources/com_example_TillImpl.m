#import "com_example_TillImpl.h"

@implementation com_example_TillImpl
- (NSString *)receipt:(NSString *)item param1:(NSData *)logo {
    return item;
}

- (int)total:(int)count {
    return 3 * count;
}

- (BOOL)isSupported {
    return YES;
}
@end
