#import <Foundation/Foundation.h>

@interface com_example_TillImpl : NSObject
- (NSString *)receipt:(NSString *)item param1:(NSData *)logo;
- (int)total:(int)count;
- (BOOL)isSupported;
@end
