def isPalindrome(text):
    if len(text) < 2:
        return True
    if text[0] != text[-1]:
        return False
    isPalindrome(text[1:-1])
